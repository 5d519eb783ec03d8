#pragma once

#include "bake/surface_pages.h"

namespace spolvero {

using PackedPage = std::vector<PackedSheet>;

/// The tiles on which something may land.
TileMask tilesInReach(const PackedSheet& sheet, const Frustum& frustum, bool cullBackFaces);

/// The surface under the texels, for work that needs only some tiles of a page at a time. Writing those out again is
/// quicker than touching the fresh memory in which SurfacePages would keep them. The maps must outlive it.
class PackedPages {
public:
    explicit PackedPages(const TexelMaps& maps) : m_maps(maps) {}

    /// Ask for several at a time, since missing ones are made on all cores.
    std::vector<std::shared_ptr<const PackedPage>> fetch(std::span<const PageKey> keys);
    /// Null unless it is at hand.
    std::shared_ptr<const PackedPage> find(const PageKey& key) { return m_cache.find(key.inBaseColour()); }
    /// For `surfacePoints` in common/surface.glsl, on these tiles only, and until the next call.
    const Texture& unpack(const PageKey& key, const PackedSheet& sheet, TileMask tiles);

private:
    const TexelMaps& m_maps;
    PageCache<PageKey, PackedPage> m_cache{megabytes(256)};
    std::vector<SurfacePoint> m_tile = std::vector<SurfacePoint>(size_t{tileSide} * tileSide);
    /// In turn, so that filling one need not wait for the last draw.
    std::array<Texture, 8> m_textures;
    size_t m_turn = 0;
};

} // namespace spolvero
