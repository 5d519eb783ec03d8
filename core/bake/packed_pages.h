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

private:
    static constexpr size_t byteBudget = megabytes(256);

    std::shared_ptr<const PackedPage> make(const PageKey& key);

    const TexelMaps& m_maps;
    std::mutex m_cacheLock;
    PageCache<PageKey, PackedPage> m_cache{byteBudget};
    std::unique_ptr<QThread> m_ahead;
};

/// Takes some tiles of a PackedSheet to the GPU. It is meant to be used again and again: making and freeing textures
/// of this size fragments the heap.
class UnpackedSheet {
public:
    /// Needs no OpenGL.
    void unpack(const TexelMaps& maps, const PageKey& key, const PackedSheet& sheet, TileMask tiles);
    /// On llvmpipe, this waits for all drawing if any has read the texture.
    void upload();
    /// For `surfacePoints` in common/surface.glsl, on those tiles only.
    const Texture& points() const { return m_texture; }

private:
    std::unique_ptr<SurfacePoint[]> m_points; // tile after tile
    TileMask m_tiles = 0;
    Texture m_texture;
};

} // namespace spolvero
