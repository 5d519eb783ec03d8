#pragma once

#include "bake/surface_pages.h"

#include <mutex>

class QThread;

namespace spolvero {

using PackedPage = std::vector<PackedSheet>;

/// The tiles on which something may land.
TileMask tilesInReach(const PackedSheet& sheet, const Frustum& frustum, bool cullBackFaces);

/// The surface under the texels, for work that needs only some tiles of a page at a time. Writing those out again is
/// quicker than touching the fresh memory in which SurfacePages would keep them. The maps must outlive it.
class PackedPages {
public:
    explicit PackedPages(const TexelMaps& maps);
    ~PackedPages();
    PackedPages(const PackedPages&) = delete;
    PackedPages& operator=(const PackedPages&) = delete;

    /// Lets a core that has nothing else to do make pages before they are asked for.
    void workAhead();

    /// Ask for several at a time, since missing ones are made on all cores.
    std::vector<std::shared_ptr<const PackedPage>> fetch(std::span<const PageKey> keys);
    /// Null unless it is at hand.
    std::shared_ptr<const PackedPage> find(const PageKey& key);
    /// For `surfacePoints` in common/surface.glsl, on these tiles only, and until the next call.
    const Texture& unpack(const PageKey& key, const PackedSheet& sheet, TileMask tiles);

private:
    static constexpr size_t byteBudget = megabytes(256);

    std::shared_ptr<const PackedPage> make(const PageKey& key);

    const TexelMaps& m_maps;
    std::mutex m_cacheLock;
    PageCache<PageKey, PackedPage> m_cache{byteBudget};
    std::unique_ptr<QThread> m_ahead;
    std::vector<SurfacePoint> m_tile = std::vector<SurfacePoint>(size_t{tileSide} * tileSide);
    /// In turn, so that filling one need not wait for the last draw.
    std::array<Texture, 8> m_textures;
    size_t m_turn = 0;
};

} // namespace spolvero
