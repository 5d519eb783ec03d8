#pragma once

#include "bake/packed_pages.h"
#include "bake/page_sum.h"
#include "bake/photo_stream.h"
#include "blend/guide.h"

#include <generator>
#include <set>

namespace spolvero {

/// The pass over a set's photos at full size, which adds each to the pages that it reaches.
///
/// Most photos that see a texel only stand in for the best one. They skip the texels that an earlier photo has
/// settled. Where the rest still cost more than a second look at each photo, a first sweep draws each photo only where
/// it leads.
class PhotoPass {
public:
    /// All must outlive it. Without a survey the plan is not used.
    PhotoPass(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, Shapes shapes, const PhotoSet& set,
              PhotoSource& source, const Survey* survey, const BlendPlan& plan);

    /// Replaces these pages of `pixels`.
    CanvasImages bake(std::span<const PageKey> pages, CanvasImages pixels, const Progress& progress);
    /// For each photo, the pages that it may have coloured.
    const std::vector<std::set<PageKey>>& reached() const { return m_reached; }

private:
    enum class Sweep : uint8_t { All, Leading, StandingIn };
    struct Shot {
        size_t photo;
        Frustum frustum;
        std::vector<PageKey> pages;
    };

    /// The tiles of one sheet that a photo is drawn on.
    struct Patch {
        PageKey key;
        std::shared_ptr<const PackedPage> page;
        const PackedSheet* sheet;
        TileMask tiles;
        bool mayLead;
    };

    std::vector<Shot> shotsAt(std::span<const PageKey> pages) const;
    bool gainsBySweepingTwice(const std::vector<Shot>& shots) const;
    void bakeRound(std::span<const PageKey> pages, const Progress& progress);
    void run(Sweep sweep, const std::vector<Shot>& shots, const Progress& progress);
    void drawShot(Sweep sweep, const Shot& shot, bool isLast, const Progress& progress);
    std::generator<Patch> patchesOf(Sweep sweep, const Shot& shot, const Progress& progress);
    void project(Sweep sweep, const Shot& shot, const Patch& patch, const Texture& points);
    TileMask leadingAmong(TileMask tiles, const PackedSheet& sheet) const;
    void resolve(PageKey key);

    Gpu& m_gpu;
    const GpuMesh& m_mesh;
    const TexelMaps& m_maps;
    Shapes m_shapes;
    const PhotoSet& m_set;
    PhotoSource& m_source;
    const Survey* m_survey;
    const BlendPlan& m_plan;
    PackedPages m_surface;
    std::array<UnpackedSheet, SurfacePages::pagesPerBatch> m_unpacked;
    Projector m_projector;
    PhotoTexture m_photo;
    PhotoGuide m_guide;
    Texture m_guideTexture;
    Texture m_leadingCells;
    Texture m_marks{ivec2(pageSide), Format::Depth32F};
    std::map<PageKey, PageSum> m_sums;
    Target m_resolved{ivec2(pageSide), Format::Rgba16};
    CanvasImages m_pixels;
    std::vector<std::set<PageKey>> m_reached;
};

} // namespace spolvero
