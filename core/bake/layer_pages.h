#pragma once

#include "bake/texel_maps.h"
#include "gpu/page_cache.h"
#include "gpu/texture.h"

namespace spolvero {

/// Null where the images have nothing.
SharedTilePage pageOf(const CanvasImages& images, const PageKey& key);

/// Pages the document's tiles onto the GPU. Pages never change, so they are known by their identity.
class LayerPages {
public:
    LayerPages();

    /// A null page is transparent.
    std::shared_ptr<const Texture> fetch(const SharedTilePage& page);

private:
    struct Entry {
        std::weak_ptr<const TilePage> identity; // keeps the address from being reused
        Texture texture;
    };

    std::shared_ptr<const Texture> m_transparent;
    PageCache<const TilePage*, Entry> m_cache{megabytes(384)};
};

} // namespace spolvero
