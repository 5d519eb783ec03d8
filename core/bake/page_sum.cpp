#include "bake/page_sum.h"

#include "bake/tile_transfer.h"

namespace spolvero {

void PageSum::add(const Gpu& gpu, TileMask tiles) {
    m_touched |= tiles;
    m_framebuffer.bind();
    const Blending blending(Blend::SumAndMaximum);
    // llvmpipe runs a shader to its end even for discarded texels. Only the depth test spares them.
    const DepthMarks marks(m_unsettled ? DepthMarks::Obey : DepthMarks::Ignore);
    gpu.draw(tiles);
}

void PageSum::settle(Gpu& gpu, const SurfacePage& surface, float weight) {
    m_unsettled = Texture(ivec2(pageSide), Format::Depth32F);
    const Framebuffer marked({&m_unsettled});
    marked.clear();
    const Program& program = gpu.use("bake/mark_unsettled.frag");
    program.set("weightedSum", m_weighted).set("coverage", m_coverage).set("leadingWeight", weight);
    const DepthMarks marks(DepthMarks::Set);
    for (const SurfaceSheet& sheet : surface) {
        program.set("surfacePoints", sheet.points);
        gpu.draw();
    }
    m_framebuffer = Framebuffer({&m_weighted, &m_coverage, &m_unsettled});
}

TilePage PageSum::resolve(Gpu& gpu, const Target& scratch) const {
    scratch.framebuffer.bind();
    gpu.use("bake/resolve_photos.frag").set("weightedSum", m_weighted).set("coverage", m_coverage);
    gpu.draw(m_touched);
    return readTiles(scratch.framebuffer, m_touched);
}

} // namespace spolvero
