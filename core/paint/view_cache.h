#pragma once

#include "bake/packed_pages.h"

namespace spolvero {

/// The points within a radius of a stretch of line.
struct Capsule {
    vec2 from, to;
    float radius;
    bool skipsStart = false; ///< Leaves out what lies behind `from`.

    Box2 bounds() const { return {glm::min(from, to) - radius, glm::max(from, to) + radius}; }
    /// Errs on the side of true.
    bool touches(const Box2& box) const {
        const vec2 middle = (from + to) / 2.0F;
        const vec2 foremost = glm::mix(box.low, box.high, glm::greaterThan(to, from));
        return box.overlaps(bounds()) && !(skipsStart && glm::dot(foremost - from, to - from) < 0) &&
               glm::distance(glm::clamp(middle, box.low, box.high), middle) <= radius + glm::distance(from, middle);
    }
};

/// Where each texel lies in a resting view, and whether it is visible there. Tiles are worked out when the brush
/// first comes near them, and from then on a pointer event draws only those under it.
class ViewCache {
public:
    struct Options {
        bool seesThrough = false; ///< Nothing hides a texel or fades it, whatever the rules say.
        /// The user's view, when this is a mirrored or turned copy of it.
        const Frustum* shownIn = nullptr;
        size_t byteBudget = megabytes(512);
    };

    /// All that it is given must outlive it, and stay as it is.
    ViewCache(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, PackedPages& surface, const Projector& view,
              const std::optional<dvec4>& sectionPlane, const SurfaceRules& rules, const Options& options);

    const SurfaceRules& rules() const { return m_rules; }
    bool seesThrough() const { return m_options.seesThrough; }
    const Projector& view() const { return m_view; }
    ivec2 viewSize() const { return m_view.camera().lens->size(); }

    /// Tiles of one sheet that have visible texels in an area of the view.
    struct Reach {
        PageKey key;
        std::shared_ptr<const Texture> places; ///< See paint/locate_in_view.frag.
        PagePart part;
        /// How far from the area, in view pixels, painting these texels can show.
        float spread;
        /// The pixels of the user's view in which it can show, which for a mirrored or turned camera lie elsewhere.
        Box2 showsIn;
    };

    std::vector<Reach> under(const Capsule& area);

private:
    static constexpr int blockSide = 8;
    static constexpr int blocksPerSide = tileSide / blockSide;

    struct TileInView {
        Box2 bounds; ///< Generous until located.
        std::array<Box2, blocksPerSide * blocksPerSide> blocks;
        float largestTexel = 0;
        Box2 shownAt; ///< In `Options::shownIn`.
    };
    struct Sheet {
        Target places;
        TileMask located = 0;
        std::array<TileInView, tilesPerPage> tiles;
    };
    using Page = std::vector<Sheet>;

    std::vector<std::shared_ptr<Page>> pagesFor(std::span<const PageKey> keys);
    void locate(std::span<const PageKey> keys, std::span<const std::shared_ptr<Page>> pages, const Capsule& area);
    void measure(Sheet& sheet, TileMask tiles) const;
    static TileMask tilesNear(const Sheet& sheet, const Capsule& area);
    static Box<ivec2> texelsNear(const TileInView& tile, int slot, const Capsule& area);

    Gpu& m_gpu;
    const GpuMesh& m_mesh;
    const TexelMaps& m_maps;
    PackedPages& m_surface;
    const Projector& m_view;
    vec4 m_sectionPlane;
    SurfaceRules m_rules;
    Options m_options;
    Texture m_marks{ivec2(pageSide), Format::Depth32F};
    std::array<UnpackedSheet, 8> m_unpacked; // in turn, since filling one in use would wait
    std::vector<Box2> m_pageBounds;          // as m_maps.pages()
    PageCache<PageKey, Page> m_pages{m_options.byteBudget};
};

} // namespace spolvero
