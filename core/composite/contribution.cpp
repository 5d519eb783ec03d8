#include "composite/contribution.h"

#include "bake/layer_pages.h"
#include "document/adjustment.h"
#include "document/fill.h"
#include "document/shape.h"

#include <algorithm>
#include <set>

namespace spolvero {
namespace {

TileMask differingTiles(const SharedTilePage& first, const SharedTilePage& second) {
    TileMask tiles = 0;
    for (int slot = 0; first != second && slot < tilesPerPage; ++slot)
        tiles |= ((first ? (*first)[slot].get() : nullptr) != (second ? (*second)[slot].get() : nullptr)) << slot;
    return tiles;
}

TileMask reachOf(Contributions contributions) {
    TileMask tiles = 0;
    for (const Contribution& contribution : contributions)
        tiles |= contribution.reach();
    return tiles;
}

TileMask differingTiles(Contributions first, Contributions second) {
    while (!first.empty() && !second.empty() && first.back() == second.back()) {
        first = first.first(first.size() - 1);
        second = second.first(second.size() - 1);
    }
    TileMask tiles = 0;
    const size_t common = std::min(first.size(), second.size());
    for (size_t i = 0; i < common; ++i) {
        const Contribution& a = first[i];
        const Contribution& b = second[i];
        tiles |= a.recipe == b.recipe ? differingTiles(a.pixels, b.pixels) | differingTiles(a.mask, b.mask) |
                                            differingTiles(a.members, b.members)
                                      : a.reach() | b.reach();
    }
    return tiles | reachOf(first.subspan(common)) | reachOf(second.subspan(common));
}

bool actsOn(const Layer& layer, Channel channel) {
    return layer.visible && !std::ranges::contains(layer.mutedChannels, channel) &&
           (!layer.fill || layer.fill->channels.contains(channel)) &&
           (!layer.adjustment || layer.adjustment->channel == channel);
}

Contribution contributionOf(const Document& document, const Layer& layer, const PageKey& key) {
    Contribution made{.layer = layer.id,
                      .recipe = {.opacity = layer.opacity,
                                 .blend = layer.blendIn(key.canvas.channel),
                                 .isGroup = layer.isGroup,
                                 .fill = layer.fill,
                                 .adjustment = layer.adjustment},
                      .pixels = pageOf(layer.pixels, key)};
    if (!layer.isGroup && made.recipe.blend == BlendMode::PassThrough)
        made.recipe.blend = BlendMode::Normal;
    if (layer.maskSettings.enabled) {
        made.mask = pageOf(layer.mask, key.inBaseColour());
        made.recipe.maskInverted = layer.maskSettings.inverted;
        made.recipe.generator = layer.maskSettings.generator;
        if (SharedShape shape =
                made.recipe.generator ? findShape(document.shapes, made.recipe.generator->shape) : nullptr)
            made.recipe.shapes = {std::move(shape)};
    }
    return made;
}

bool isHighPass(const Layer& layer) {
    return layer.visible && layer.adjustment && layer.adjustment->kind == AdjustmentKind::HighPass;
}

/// A high pass carries a change below it onto the pages around.
void spreadToNeighbours(std::map<PageKey, TileMask>& changes, Channel channel, const TexelMaps& maps) {
    for (const auto& [key, tiles] : std::map(changes)) {
        if (key.canvas.channel != channel)
            continue;
        for (const PageKey& near : maps.pagesAround(key))
            changes[near] = allTiles;
    }
}

} // namespace

bool Contribution::holds(LayerId other) const {
    return layer == other ||
           std::ranges::any_of(members, [&](const Contribution& member) { return member.holds(other); });
}

TileMask Contribution::reach() const {
    const TileMask content =
        recipe.fill || recipe.adjustment ? allTiles : differingTiles(pixels, nullptr) | reachOf(members);
    return recipe.maskInverted ? content & differingTiles(mask, nullptr) : content;
}

std::vector<Contribution> contributionsTo(const Document& document, const PageKey& key, LayerId alsoIfEmpty) {
    std::vector<Contribution> stack;
    std::vector<LayerId> groups; // that each of the stack waits for
    for (const Layer& layer : document.layers) {
        size_t first = stack.size();
        while (layer.isGroup && first > 0 && groups[first - 1] == layer.id)
            --first;
        const bool acts = actsOn(layer, key.canvas.channel);
        Contribution made = acts ? contributionOf(document, layer, key) : Contribution();
        if (made.recipe.blend == BlendMode::PassThrough && layer.opacity == 1 && !layer.hasMask() &&
            layer.id != alsoIfEmpty) {
            std::fill(groups.begin() + first, groups.end(), layer.group);
            continue;
        }
        std::move(stack.begin() + first, stack.end(), std::back_inserter(made.members));
        stack.resize(first);
        groups.resize(first);
        if (acts && (made.holds(alsoIfEmpty) || made.reach())) {
            stack.push_back(std::move(made));
            groups.push_back(layer.group);
        }
    }
    return stack;
}

bool hasHighPass(const Document& document) {
    return std::ranges::any_of(document.layers, isHighPass);
}

std::map<PageKey, TileMask> changedTiles(const Document& before, const Document& after, const TexelMaps& maps) {
    std::vector<std::set<Channel>> channels(after.sets.size());
    for (int set = 0; set < std::ssize(channels); ++set) {
        for (const Document* document : {&before, &after})
            std::ranges::copy(document->channelsOf(set), std::inserter(channels[set], channels[set].end()));
    }
    std::map<PageKey, TileMask> changes;
    for (const PageKey& page : maps.pages()) {
        for (const Channel channel : channels[page.canvas.set]) {
            const PageKey key = page.in(channel);
            if (const TileMask tiles = differingTiles(contributionsTo(before, key), contributionsTo(after, key)))
                changes[key] = tiles;
        }
    }
    for (const Layer& layer : after.layers) {
        if (isHighPass(layer))
            spreadToNeighbours(changes, layer.adjustment->channel, maps);
    }
    return changes;
}

} // namespace spolvero
