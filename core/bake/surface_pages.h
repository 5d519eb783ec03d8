#pragma once

#include "bake/projector.h"
#include "bake/texel_maps.h"
#include "gpu/page_cache.h"

namespace spolvero {

/// A TexelSheet on the GPU, for `surfacePoints` in common/surface.glsl.
struct SurfaceSheet {
    Texture points;
    std::array<TileExtent, tilesPerPage> tiles;
};

using SurfacePage = std::vector<SurfaceSheet>;

/// Pages the surface under the texels onto the GPU. The maps must outlive it.
class SurfacePages {
public:
    SurfacePages(const TexelMaps& maps, size_t byteBudget) : m_maps(maps), m_cache(byteBudget) {}

    /// Ask for several at a time, since missing ones are made on all cores.
    std::vector<std::shared_ptr<const SurfacePage>> fetch(std::span<const PageKey> keys);

    /// Enough to keep all cores busy, and few enough to hold at once.
    static constexpr size_t pagesPerBatch = 16;

private:
    const TexelMaps& m_maps;
    PageCache<PageKey, SurfacePage> m_cache;
};

/// Calls `visit` with consecutive parts of `keys`, each a batch for SurfacePages.
template <class Visit>
void forEachBatch(std::span<const PageKey> keys, const Visit& visit) {
    for (size_t first = 0; first < keys.size(); first += SurfacePages::pagesPerBatch)
        visit(keys.subspan(first, std::min(SurfacePages::pagesPerBatch, keys.size() - first)));
}

} // namespace spolvero
