#pragma once

#include "bake/surface_pages.h"

namespace spolvero {

/// Where each texel lies in a resting view, and whether it is visible there. Tiles are worked out when the brush
/// first comes near them, and from then on a pointer event draws only those under it.
class ViewCache {
public:
    /// All that it is given must outlive it, and stay as it is.
    ViewCache(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, SurfacePages& surface, const Projector& view,
              const std::optional<dvec4>& sectionPlane, const SurfaceRules& rules);

    const SurfaceRules& rules() const { return m_rules; }
    ivec2 viewSize() const { return m_view.camera().lens->size(); }

    /// Tiles of one sheet that have visible texels in an area of the view.
    struct Reach {
        PageKey key;
        std::shared_ptr<const Texture> places; ///< See bake/locate_in_view.frag.
        TileMask tiles;
        /// How far from the area, in view pixels, painting these texels can show.
        float spread;
    };

    std::vector<Reach> under(const Box2& area);

private:
    static constexpr int cellsPerSide = 64;

    struct TileInView {
        Box2 bounds;                                ///< Generous until located.
        std::array<uint64_t, cellsPerSide> cells{}; ///< Of a grid over the view; a tile may hold distant islands.
        float largestTexel = 0;
    };
    struct Sheet {
        Target places;
        TileMask located = 0;
        std::array<TileInView, tilesPerPage> tiles;
    };
    using Page = std::vector<Sheet>;

    std::vector<std::shared_ptr<Page>> pagesFor(std::span<const PageKey> keys);
    void locate(std::span<const PageKey> keys, std::span<const std::shared_ptr<Page>> pages, const Box2& area);
    void measure(Sheet& sheet, TileMask tiles) const;
    static TileMask tilesNear(const Sheet& sheet, const Box2& area);
    bool hasTexelsIn(const TileInView& tile, const Box2& area) const;

    Gpu& m_gpu;
    const GpuMesh& m_mesh;
    const TexelMaps& m_maps;
    SurfacePages& m_surface;
    const Projector& m_view;
    vec4 m_sectionPlane;
    SurfaceRules m_rules;
    std::vector<Box2> m_pageBounds; // as m_maps.pages()
    PageCache<PageKey, Page> m_pages{megabytes(512)};
};

} // namespace spolvero
