#pragma once

#include "bake/texel_maps.h"
#include "gpu/gpu.h"
#include "gpu/page_atlas.h"
#include "gpu/page_cache.h"

namespace spolvero {

/// Null where the images have nothing.
SharedTilePage pageOf(const CanvasImages& images, const PageKey& key);

/// Pages the document's tiles onto the GPU. Pages never change, so they are known by their identity.
class LayerPages {
public:
    LayerPages();

    /// A null page is transparent.
    std::shared_ptr<const Texture> fetch(const SharedTilePage& page);
    /// Turns the texture of a page into that of its successor, whose changed tiles `drawn` holds. Otherwise the pages
    /// of every earlier stroke would fill the cache.
    void succeed(const SharedTilePage& before, const SharedTilePage& after, PagePlace drawn, TileMask tiles);

private:
    struct Entry {
        std::weak_ptr<const TilePage> identity; // keeps the address from being reused
        Texture texture;
    };

    std::shared_ptr<const Texture> m_transparent;
    PageCache<const TilePage*, Entry> m_cache{megabytes(384)};
};

} // namespace spolvero
