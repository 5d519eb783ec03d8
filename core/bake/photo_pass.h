#pragma once

#include "bake/photo_stream.h"
#include "bake/surface_pages.h"
#include "blend/guide.h"

#include <set>

namespace spolvero {

/// The one pass over a set's photos at full size, which adds each to the pages that it reaches.
class PhotoPass {
public:
    /// All must outlive it. Without a survey the plan is not used.
    PhotoPass(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, const PhotoSet& set, PhotoSource& source,
              const Survey* survey, const BlendPlan& plan);

    /// Replaces these pages of `pixels`. `reached` gets, for each photo, those that it may have coloured.
    void bake(std::span<const PageKey> pages, CanvasImages& pixels, std::vector<std::set<PageKey>>& reached,
              const Progress& progress);

private:
    struct PageSum {
        Texture weighted{ivec2(pageSide), Format::Rgba32F};
        Texture coverage{ivec2(pageSide), Format::R16};
        Framebuffer framebuffer{{&weighted, &coverage}};
        TileMask touched = 0;

        PageSum() { framebuffer.clear(); }
    };
    struct Shot {
        size_t photo;
        Frustum frustum;
        std::vector<PageKey> pages;
    };

    std::vector<Shot> shotsAt(std::span<const PageKey> pages) const;
    void bakeRound(std::span<const PageKey> pages, CanvasImages& pixels, std::vector<std::set<PageKey>>& reached,
                   const Progress& progress);
    void project(const Photo& photo, std::span<const PageKey> batch, std::set<PageKey>& reached);
    void resolve(PageKey key, CanvasImages& pixels);

    Gpu& m_gpu;
    const GpuMesh& m_mesh;
    const TexelMaps& m_maps;
    const PhotoSet& m_set;
    PhotoSource& m_source;
    const Survey* m_survey;
    const BlendPlan& m_plan;
    SurfacePages m_surface;
    Projector m_projector;
    PhotoTexture m_photo;
    Texture m_guide;
    std::map<PageKey, PageSum> m_sums;
    Target m_resolved{ivec2(pageSide), Format::Rgba16};
};

} // namespace spolvero
