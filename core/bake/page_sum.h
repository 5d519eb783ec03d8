#pragma once

#include "bake/surface_pages.h"

namespace spolvero {

/// The weighted sum of the photos on one page. It takes 1.4 MB.
class PageSum {
public:
    PageSum() { m_framebuffer.clear(); }

    /// Runs the program in use, which writes the outputs of bake/project_photo.frag, on a sheet's tiles.
    void add(const Gpu& gpu, TileMask tiles);
    /// From now on, `add` leaves out the texels that are fully covered with more than this weight.
    void settle(Gpu& gpu, const SurfacePage& surface, float weight);
    /// `scratch` is a 16-bit page.
    TilePage resolve(Gpu& gpu, const Target& scratch) const;

private:
    Texture m_weighted{ivec2(pageSide), Format::Rgba32F};
    Texture m_coverage{ivec2(pageSide), Format::R16};
    Texture m_unsettled;
    Framebuffer m_framebuffer{{&m_weighted, &m_coverage}};
    TileMask m_touched = 0;
};

} // namespace spolvero
