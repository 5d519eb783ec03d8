#pragma once

#include "bake/texel_maps.h"
#include "gpu/gpu.h"

namespace spolvero {

/// What one layer does to one page of one channel.
struct Contribution {
    /// All that is the same on every page.
    struct Recipe {
        float opacity = 1;
        BlendMode blend = BlendMode::Normal;
        bool isGroup = false;
        bool maskInverted = false;
        std::shared_ptr<const Fill> fill;
        std::shared_ptr<const Adjustment> adjustment;
        std::shared_ptr<const MaskGenerator> generator;
        std::vector<std::shared_ptr<const Shape>> shapes; ///< The document's, where a generator may use them.

        bool operator==(const Recipe&) const = default;
    };

    LayerId layer = 0;
    Recipe recipe;
    SharedTilePage pixels;
    SharedTilePage mask;
    std::vector<Contribution> members;

    /// Whether it is that layer, or a group around it.
    bool holds(LayerId other) const;
    /// The tiles that it may change.
    TileMask reach() const;
    bool operator==(const Contribution&) const = default;
};

using Contributions = std::span<const Contribution>;

/// Of the visible layers that change the page, and of `alsoIfEmpty`; bottom first. A group that passes its layers
/// through unchanged gives way to them.
std::vector<Contribution> contributionsTo(const Document& document, const PageKey& key, LayerId alsoIfEmpty = 0);
bool hasHighPass(const Document& document);
/// Where two documents with these maps may flatten differently, in any channel.
std::map<PageKey, TileMask> changedTiles(const Document& before, const Document& after, const TexelMaps& maps);

} // namespace spolvero
