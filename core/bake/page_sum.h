#pragma once

#include "bake/surface_pages.h"

namespace spolvero {

/// The weighted sum of the photos on one page. It takes 1.1 MB.
///
/// llvmpipe runs a shader to its end even for texels that it discards, and only the depth test spares them. So a cheap
/// shader can first mark, in a depth texture, the texels that are worth the dear one.
class PageSum {
public:
    /// A lone page takes no texel twice, so it needs no weights: the program writes the result, as with LONE.
    /// Pages can share `marks`, a depth texture that outlives them.
    PageSum(bool isLone, const Texture& marks);

    bool isLone() const { return !m_coverage; }

    /// Runs the program in use, which writes the outputs of bake/project_photo.frag, on the marked texels of these
    /// tiles.
    void add(const Gpu& gpu, TileMask tiles);
    /// Marks only the texels of these tiles that this program, which is in use, does not discard. It may read
    /// `coverage`.
    void mark(const Gpu& gpu, const Program& program, TileMask tiles);
    TileMask touched() const { return m_touched; }
    /// `scratch` is a 16-bit page.
    TilePage resolve(Gpu& gpu, const Target& scratch) const;

private:
    Texture m_weighted;
    Texture m_coverage;
    Framebuffer m_framebuffer;
    Framebuffer m_marksAlone;
    TileMask m_touched = 0;
};

} // namespace spolvero
