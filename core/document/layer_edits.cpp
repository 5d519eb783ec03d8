#include "document/layer_edits.h"

#include "base/error.h"
#include "document/adjustment.h"
#include "document/fill.h"
#include "document/shape.h"
#include "image/tiling.h"

#include <algorithm>
#include <set>

namespace spolvero {
namespace {

/// How many groups lie around the deepest layer of a stack, counting only those of that stack.
size_t innerDepthOf(std::span<const Layer> layers) {
    std::map<LayerId, size_t> depthIn;
    size_t deepest = 0;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        const size_t depth = depthIn[layer->group];
        depthIn[layer->id] = depth + 1;
        deepest = std::max(deepest, depth);
    }
    return deepest;
}

size_t depthAt(const Document& document, LayerPlace place) {
    return place.group ? depthOf(document, *document.layer(place.group)) + 1 : 0;
}

bool isLockedGroup(const Document& document, LayerId group) {
    return group && document.locks(*document.layer(group));
}

std::ptrdiff_t indexOf(const Document& document, LayerPlace place) {
    if (place.above)
        return document.layer(place.above) + 1 - document.layers.data();
    return place.group ? layerWithMembers(document, place.group).data() - document.layers.data() : 0;
}

std::set<LayerId> withAllMembers(const Document& document, const LayerIds& layers) {
    std::set<LayerId> all(layers.begin(), layers.end());
    for (auto layer = document.layers.rbegin(); layer != document.layers.rend(); ++layer) {
        if (all.contains(layer->group))
            all.insert(layer->id);
    }
    return all;
}

/// Those of the layers that no other of them holds, bottom first.
LayerIds outermostOf(const Document& document, const LayerIds& layers) {
    const std::set<LayerId> all = withAllMembers(document, layers);
    LayerIds outermost;
    for (const Layer& layer : document.layers) {
        if (all.contains(layer.id) && !all.contains(layer.group))
            outermost.push_back(layer.id);
    }
    return outermost;
}

bool mayLieAtDepth(const Document& document, const LayerIds& layers, size_t depth) {
    const LayerIds outermost = outermostOf(document, layers);
    return !outermost.empty() && std::ranges::all_of(outermost, [&](LayerId id) {
        return !isLockedGroup(document, document.layer(id)->group) &&
               depth + innerDepthOf(layerWithMembers(document, id)) <= deepestGroups;
    });
}

LayerPlace placeAbove(const Layer& layer) {
    return {layer.group, layer.id};
}

} // namespace

std::span<const Layer> layerWithMembers(const Document& document, LayerId layer) {
    const Layer* last = document.layer(layer);
    const Layer* first = last;
    for (std::set<LayerId> held{layer}; first != document.layers.data() && held.contains(first[-1].group);)
        held.insert((--first)->id);
    return {first, last + 1};
}

LayerIds layersIn(const Document& document, LayerId group) {
    LayerIds members;
    for (const Layer& layer : document.layers) {
        if (layer.group == group)
            members.push_back(layer.id);
    }
    return members;
}

size_t depthOf(const Document& document, const Layer& layer) {
    return depthAt(document, {layer.group});
}

bool hasChannel(const Document& document, const Layer& layer, Channel channel) {
    return std::ranges::any_of(layerWithMembers(document, layer.id), [&](const Layer& each) {
        return (each.fill && each.fill->channels.contains(channel)) ||
               (each.adjustment && each.adjustment->channel == channel) ||
               std::ranges::any_of(each.pixels, [&](const auto& entry) {
                   return entry.first.channel == channel && !entry.second.empty();
               });
    });
}

bool involvesLock(const Document& document, LayerId layer) {
    return document.locks(*document.layer(layer)) ||
           std::ranges::any_of(layerWithMembers(document, layer), &Layer::locked);
}

std::string unusedLayerName(const Document& document, const std::string& pattern) {
    for (int number = 1;; ++number) {
        std::string name = Text(pattern).arg(number).str();
        if (!std::ranges::contains(document.layers, name, &Layer::name))
            return name;
    }
}

LayerPlace placeOf(const Document& document, LayerId layer) {
    const std::span<const Layer> own = layerWithMembers(document, layer);
    const LayerId group = own.back().group;
    const Layer* below = own.data() == document.layers.data() ? nullptr : own.data() - 1;
    return {group, below && below->group == group ? below->id : 0};
}

LayerPlace topOf(const Document& document, LayerId group) {
    const LayerIds members = layersIn(document, group);
    return {group, members.empty() ? 0 : members.back()};
}

LayerPlace placeForNewLayer(const Document& document, LayerId active) {
    const Layer* layer = document.layer(active);
    if (!layer)
        return topOf(document, 0);
    LayerPlace place = layer->isGroup && layersIn(document, active).empty() ? LayerPlace{active} : placeAbove(*layer);
    while (isLockedGroup(document, place.group) || depthAt(document, place) > deepestGroups)
        place = placeAbove(*document.layer(place.group));
    return place;
}

std::optional<LayerPlace> placeAfterStep(const Document& document, LayerId layer, bool up) {
    const LayerId group = document.layer(layer)->group;
    const LayerIds siblings = layersIn(document, group);
    const auto own = std::ranges::find(siblings, layer);
    if (layer == (up ? siblings.back() : siblings.front())) {
        if (!group)
            return std::nullopt;
        return up ? placeAbove(*document.layer(group)) : placeOf(document, group);
    }
    const Layer& next = *document.layer(up ? own[1] : own[-1]);
    if (const LayerPlace inside = up ? LayerPlace{next.id} : topOf(document, next.id);
        next.isGroup && canMoveLayers(document, {layer}, inside))
        return inside;
    return up ? placeAbove(next) : placeOf(document, next.id);
}

LayerId insertLayers(Document& document, std::vector<Layer> layers, LayerPlace place) {
    if (depthAt(document, place) + innerDepthOf(layers) > deepestGroups)
        throw Error(translate("Layers", "Groups can lie at most %1 deep in one another.").arg(deepestGroups));
    LayerId last = document.addLayer({}).id - 1;
    document.layers.pop_back();
    std::map<LayerId, LayerId> newIds;
    for (Layer& layer : layers) {
        if (layer.id)
            newIds[layer.id] = last + 1;
        layer.id = ++last;
    }
    for (Layer& layer : layers)
        layer.group = newIds.contains(layer.group) ? newIds[layer.group] : place.group;
    document.layers.insert(document.layers.begin() + indexOf(document, place), std::make_move_iterator(layers.begin()),
                           std::make_move_iterator(layers.end()));
    return last;
}

LayerId duplicateLayer(Document& document, LayerId layer) {
    const std::span<const Layer> original = layerWithMembers(document, layer);
    std::vector<Layer> copy(original.begin(), original.end());
    copy.back().name = translate("Layers", "%1 copy").arg(copy.back().name).str();
    copy.back().locked = false;
    LayerPlace place = placeAbove(original.back());
    if (isLockedGroup(document, place.group))
        place = placeForNewLayer(document, layer);
    return insertLayers(document, std::move(copy), place);
}

bool canMoveLayers(const Document& document, const LayerIds& layers, LayerPlace place) {
    return !withAllMembers(document, layers).contains(place.group) && !isLockedGroup(document, place.group) &&
           mayLieAtDepth(document, layers, depthAt(document, place));
}

void moveLayers(Document& document, const LayerIds& layers, LayerPlace place) {
    const std::set<LayerId> moved = withAllMembers(document, layers);
    const auto gap = document.layers.begin() + indexOf(document, place);
    for (Layer& layer : document.layers) {
        if (moved.contains(layer.id) && !moved.contains(layer.group))
            layer.group = place.group;
    }
    std::stable_partition(document.layers.begin(), gap, [&](const Layer& layer) { return !moved.contains(layer.id); });
    std::stable_partition(gap, document.layers.end(), [&](const Layer& layer) { return moved.contains(layer.id); });
}

bool canGroupLayers(const Document& document, const LayerIds& layers) {
    const LayerIds outermost = outermostOf(document, layers);
    return !outermost.empty() &&
           mayLieAtDepth(document, outermost, depthOf(document, *document.layer(outermost.back())) + 1);
}

LayerId groupLayers(Document& document, const LayerIds& layers, std::string name) {
    const LayerPlace place = placeAbove(*document.layer(outermostOf(document, layers).back()));
    const LayerId group = insertLayers(
        document, {Layer{.name = std::move(name), .isGroup = true, .blend = BlendMode::PassThrough}}, place);
    moveLayers(document, layers, {group});
    return group;
}

bool onlyHolds(const Layer& group) {
    return group.opacity == 1 && !group.hasMask() && group.mutedChannels.empty() &&
           std::ranges::all_of(allChannels,
                               [&](Channel channel) { return group.blendIn(channel) == BlendMode::PassThrough; });
}

void ungroupLayers(Document& document, LayerId group) {
    const Layer& holder = *document.layer(group);
    for (Layer& layer : document.layers) {
        if (layer.group == group) {
            layer.group = holder.group;
            layer.visible &= holder.visible;
        }
    }
    removeLayers(document, {group});
}

void removeLayers(Document& document, const LayerIds& layers) {
    const std::set<LayerId> removed = withAllMembers(document, layers);
    std::erase_if(document.layers, [&](const Layer& layer) { return removed.contains(layer.id); });
    for (const LayerId id : removed)
        forgetPreviewed(document, id);
}

void maskToSet(Document& document, LayerId layer, int set) {
    Layer& masked = *document.layer(layer);
    masked.maskSettings.added = masked.maskSettings.enabled = true;
    for (const Canvas canvas : document.canvases()) {
        TiledImage hiding = plainTiles(document.sets[canvas.set].size, {0, 0, 0, 1});
        TiledImage showing;
        if (masked.maskSettings.inverted)
            std::swap(hiding, showing);
        if (canvas.set != set)
            masked.mask[canvas] = hiding;
        else if (masked.mask[canvas] == hiding)
            masked.mask[canvas] = showing;
    }
    std::erase_if(masked.mask, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace spolvero
