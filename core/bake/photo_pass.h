#pragma once

#include "bake/page_sum.h"
#include "bake/photo_stream.h"
#include "blend/guide.h"

#include <set>

namespace spolvero {

/// The pass over a set's photos at full size, which adds each to the pages that it reaches.
///
/// Most photos that see a texel only stand in for the best one. So where texels cost more than a second look at each
/// photo, a first sweep draws each photo where it leads, and a second draws the rest only on texels left unsettled.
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

    std::vector<Shot> shotsAt(std::span<const PageKey> pages) const;
    bool gainsBySweepingTwice(const std::vector<Shot>& shots) const;
    void bakeRound(std::span<const PageKey> pages, const Progress& progress);
    void run(Sweep sweep, const std::vector<Shot>& shots, const Progress& progress);
    void project(Sweep sweep, const Shot& shot, std::span<const PageKey> batch,
                 std::span<const std::shared_ptr<const SurfacePage>> surfaces);
    TileMask tilesFor(Sweep sweep, const SurfaceSheet& sheet, Canvas canvas) const;
    void resolve(PageKey key);

    Gpu& m_gpu;
    const GpuMesh& m_mesh;
    const TexelMaps& m_maps;
    Shapes m_shapes;
    const PhotoSet& m_set;
    PhotoSource& m_source;
    const Survey* m_survey;
    const BlendPlan& m_plan;
    SurfacePages m_surface;
    Projector m_projector;
    PhotoTexture m_photo;
    PhotoGuide m_guide;
    Texture m_guideTexture;
    std::map<PageKey, PageSum> m_sums;
    Target m_resolved{ivec2(pageSide), Format::Rgba16};
    CanvasImages m_pixels;
    std::vector<std::set<PageKey>> m_reached;
};

} // namespace spolvero
