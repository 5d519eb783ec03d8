#pragma once

#include "bake/surface_pages.h"

namespace spolvero {

/// The weighted sum of the photos on one page. It takes 1.2 MB, and 0.3 more once it has marks.
///
/// llvmpipe runs a shader to its end even for texels that it discards, and only the depth test spares them. So a cheap
/// shader can first mark, in a depth texture, the texels that are worth the dear one.
class PageSum {
public:
    PageSum() { m_framebuffer.clear(); }

    /// Runs the program in use, which writes the outputs of bake/project_photo.frag, on these tiles: where they are
    /// marked, if marks were ever made.
    void add(const Gpu& gpu, TileMask tiles);
    /// Marks only the texels of these tiles that the program in use does not discard.
    void mark(const Gpu& gpu, TileMask tiles);
    /// Marks only the texels that are not yet fully covered with more than this weight.
    void markUnsettled(Gpu& gpu, const SurfacePage& surface, float weight);
    /// `scratch` is a 16-bit page.
    TilePage resolve(Gpu& gpu, const Target& scratch) const;

private:
    void makeRoomForMarks();

    Texture m_weighted{ivec2(pageSide), Format::Rgba32F};
    Texture m_coverage{ivec2(pageSide), Format::R16};
    Texture m_marks;
    Framebuffer m_framebuffer{{&m_weighted, &m_coverage}};
    TileMask m_touched = 0;
};

} // namespace spolvero
