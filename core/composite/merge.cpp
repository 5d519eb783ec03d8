#include "composite/merge.h"

#include "composite/flatten.h"
#include "document/adjustment.h"
#include "document/fill.h"

#include <algorithm>
#include <utility>

namespace spolvero {
namespace {

constexpr uint16_t opaque = 65535;
/// Less than half a step of 8 bits.
constexpr uint16_t unseenAlpha = 64;

/// A document of only these layers and their members, in only these channels unless there are none.
Document excerpt(const Document& document, const LayerIds& layers, const std::vector<Channel>& channels = {}) {
    std::vector<Layer> kept;
    for (const LayerId id : layers) {
        std::ranges::copy(layerWithMembers(document, id), std::back_inserter(kept));
        kept.back().group = 0;
    }
    for (Layer& layer : kept) {
        std::ranges::copy_if(allChannels, std::back_inserter(layer.mutedChannels), [&](Channel channel) {
            return !channels.empty() && !std::ranges::contains(channels, channel);
        });
    }
    Document part = document;
    part.layers = std::move(kept);
    return part;
}

/// Asks about each texel of `images`, with its alpha there and that of the same texel in `others`.
template <class Test>
bool allAlphas(const CanvasImages& images, const CanvasImages& others, const Test& test) {
    bool holds = true;
    for (const auto& [canvas, image] : images) {
        const auto other = others.find(canvas);
        image.forEachTile([&](ivec2 at, const SharedTile& tile) {
            const SharedTile match = other == others.end() ? nullptr : other->second.tile(at);
            for (size_t i = 3; holds && i < tile->samples.size(); i += 4)
                holds = test(tile->samples[i], match ? match->samples[i] : 0);
        });
    }
    return holds;
}

enum class Backdrop : uint8_t { Nothing, Base, Layers };

/// How a document's layers combine in one channel.
class ChannelStack {
public:
    ChannelStack(const Document& document, Channel channel) : m_document(document), m_channel(channel) {}

    bool acts(LayerId id) const {
        const Layer& layer = *m_document.layer(id);
        if (!layer.visible || std::ranges::contains(layer.mutedChannels, m_channel))
            return false;
        return layer.isGroup ? !acting(layersIn(m_document, id)).empty() : hasChannel(m_document, layer, m_channel);
    }

    LayerIds acting(LayerIds layers) const {
        std::erase_if(layers, [&](LayerId id) { return !acts(id); });
        return layers;
    }

    bool passesThrough(const Layer& layer) const {
        return layer.isGroup && layer.blendIn(m_channel) == BlendMode::PassThrough;
    }

    /// The acting layers that blend with what lies below: in place of a group that passes through, its own.
    LayerIds blending(const LayerIds& layers) const {
        LayerIds found;
        for (const LayerId id : acting(layers))
            std::ranges::copy(passesThrough(*m_document.layer(id)) ? blending(layersIn(m_document, id)) : LayerIds{id},
                              std::back_inserter(found));
        return found;
    }

    /// The mode in which the layers, flattened over nothing, lie the same over any backdrop, whatever they hold.
    std::optional<BlendMode> commonMode(const LayerIds& layers) const {
        const LayerIds all = blending(layers);
        const BlendMode mode = all.empty() ? BlendMode::Normal : modeOf(all.front());
        const bool associates = mode == BlendMode::Normal || mode == BlendMode::Multiply || mode == BlendMode::Screen;
        const auto agrees = [&](LayerId id) { return !m_document.layer(id)->adjustment && modeOf(id) == mode; };
        return (associates || all.size() == 1) && std::ranges::all_of(all, agrees) ? std::optional(mode) : std::nullopt;
    }

    bool covers(LayerId id) const { return commonMode({id}) == BlendMode::Normal; }

    Backdrop backdropAt(LayerPlace place) const {
        for (; place.above; place = placeOf(m_document, place.above)) {
            if (acts(place.above))
                return Backdrop::Layers;
        }
        if (!place.group)
            return Backdrop::Base;
        return passesThrough(*m_document.layer(place.group)) ? backdropAt(placeOf(m_document, place.group))
                                                             : Backdrop::Nothing;
    }

    /// Whether the lowest of the layers hide the backdrop wherever the others would read it.
    bool hideTheirBackdrop(const LayerIds& layers, const Progress& progress) const {
        const LayerIds floor(layers.begin(), std::ranges::find_if_not(layers, [&](LayerId id) { return covers(id); }));
        if (acting(floor).empty())
            return false;
        const auto everywhere = std::make_shared<const Fill>(Fill{.channels = {{m_channel, FillChannel()}}});
        Document readers = excerpt(m_document, layers, {m_channel});
        for (const LayerId id : blending(layers)) {
            Layer& layer = *readers.layer(id);
            layer.visible = !covers(id);
            if (!layer.adjustment)
                continue;
            // A high pass also reads around where it shows.
            if (layer.adjustment->kind == AdjustmentKind::HighPass) {
                readers.layers = {Layer{.id = id, .fill = everywhere}};
                break;
            }
            layer.adjustment = nullptr;
            layer.fill = everywhere;
        }
        return allAlphas(mergedLayers(readers, false, progress.step(0, 0.5)),
                         mergedLayers(excerpt(m_document, floor, {m_channel}), false, progress.step(0.5, 1)),
                         [](int read, int below) { return read * int64_t{opaque - below} <= unseenAlpha * opaque; });
    }

private:
    BlendMode modeOf(LayerId id) const {
        const BlendMode mode = m_document.layer(id)->blendIn(m_channel);
        return mode == BlendMode::PassThrough ? BlendMode::Normal : mode;
    }

    const Document& m_document;
    Channel m_channel;
};

void checkMergeable(const Document& document, const LayerIds& layers) {
    for (const LayerId id : layers) {
        for (const Layer& layer : layerWithMembers(document, id)) {
            if (document.locks(layer))
                throw Error(translate("Layers", "“%1” is locked. Unlock it to merge it.").arg(layer.name));
            if (layer.needsBake)
                throw Error(translate("Layers", "“%1” must be baked before it can be merged.").arg(layer.name));
        }
    }
}

Notices hiddenWorkIn(const Document& part) {
    Notices losses;
    for (const Layer& layer : part.layers) {
        if (!layer.visible)
            losses.push_back(translate("Layers", "“%1” is hidden, and would be deleted.").arg(layer.name).str());
        for (const Channel channel : layer.mutedChannels) {
            if (layer.visible && hasChannel(part, layer, channel))
                losses.push_back(translate("Layers", "%1 is switched off in “%2”, and would be deleted.")
                                     .arg(channelName(channel))
                                     .arg(layer.name)
                                     .str());
        }
    }
    return losses;
}

/// Gives the merged layer the pixels of `layers`. In the channels where they blend with what lies below them, it also
/// gets the mode that keeps their look.
void flattenInto(Merge& merge, const Document& document, const LayerIds& layers, const Progress& progress) {
    const Document part = excerpt(document, layers);
    Layer& merged = merge.layer;
    merge.losses = hiddenWorkIn(part);
    merged.pixels = mergedLayers(part, false, progress.step(0, 0.5));

    std::map<Channel, BlendMode> modes;
    for (const Channel channel : allChannels) {
        const ChannelStack stack(document, channel);
        if (stack.acting(layers).empty())
            continue;
        const std::optional<BlendMode> common = stack.commonMode(layers);
        const bool isIsolated = merged.isGroup && !stack.passesThrough(merged);
        modes[channel] = isIsolated ? merged.blendIn(channel) : common.value_or(BlendMode::Normal);
        const Backdrop backdrop = stack.backdropAt(placeOf(document, layers.front()));
        const double share = 0.5 / allChannels.size();
        const double start = 0.5 + share * static_cast<double>(channel);
        if (common || backdrop == Backdrop::Nothing ||
            stack.hideTheirBackdrop(layers, progress.step(start, start + share / 2)))
            continue;
        if (backdrop == Backdrop::Base) {
            const CanvasImages whole = mergedLayers(excerpt(document, layers, {channel}), true,
                                                    progress.step(start + share / 2, start + share));
            // A half transparent base would show twice.
            if (allAlphas(whole, {}, [](int alpha, int) { return alpha == 0 || alpha >= opaque - unseenAlpha; })) {
                for (const auto& [canvas, image] : whole)
                    merged.pixels[canvas] = image;
                continue;
            }
        }
        const LayerIds blending = stack.blending(layers);
        const LayerId reader = *std::ranges::find_if_not(blending, [&](LayerId id) { return stack.covers(id); });
        merge.losses.push_back(
            translate("Layers", "%1 would look different: “%2” also acts on what lies below the merged layers.")
                .arg(channelName(channel))
                .arg(document.layer(reader)->name)
                .str());
    }

    merged.isGroup = false;
    merged.blend = modes.empty() ? BlendMode::Normal : modes.begin()->second;
    merged.channelBlends.clear();
    for (const auto& [channel, mode] : modes) {
        if (merged.blendIn(channel) != mode)
            merged.channelBlends[channel] = mode;
    }
}

Merge mergeSiblings(const Document& document, const LayerIds& layers, std::string name, const Progress& progress) {
    checkMergeable(document, layers);
    Merge merge{.replaced = layers};
    merge.layer.id = layers.front();
    merge.layer.group = document.layer(layers.front())->group;
    merge.layer.name = std::move(name);
    flattenInto(merge, document, layers, progress);
    return merge;
}

} // namespace

void Merge::applyTo(Document& document) const {
    LayerIds removed = layersIn(document, layer.id);
    std::ranges::remove_copy(replaced, std::back_inserter(removed), layer.id);
    removeLayers(document, removed);
    *document.layer(layer.id) = layer;
}

Merge mergeDown(const Document& document, LayerId layer, const Progress& progress) {
    const Layer& lower = *document.layer(placeOf(document, layer).above);
    return mergeSiblings(document, {lower.id, layer}, lower.name, progress);
}

Merge mergeAlone(const Document& document, LayerId layer, const Progress& progress) {
    checkMergeable(document, {layer});
    Merge merge{.replaced = {layer}};
    merge.layer = *document.layer(layer);
    merge.layer.photos.reset();
    if (merge.layer.isGroup) {
        flattenInto(merge, document, layersIn(document, layer), progress);
    } else if (merge.layer.fill) {
        Document bare = document;
        bare.layers = {Layer{.id = layer, .fill = std::exchange(merge.layer.fill, nullptr)}};
        merge.layer.pixels = mergedLayers(bare, false, progress);
    }
    return merge;
}

Merge mergeVisible(const Document& document, const Progress& progress) {
    LayerIds layers = layersIn(document, 0);
    std::erase_if(layers, [&](LayerId id) { return !document.layer(id)->visible; });
    return mergeSiblings(document, layers, translate("Layers", "Merged").str(), progress);
}

} // namespace spolvero
