#include "bake/page_sum.h"

#include "bake/tile_transfer.h"

namespace spolvero {

void PageSum::add(const Gpu& gpu, TileMask tiles) {
    m_touched |= tiles;
    m_framebuffer.bind();
    const Blending blending(Blend::SumAndMaximum);
    const DepthMarks marks(m_marks ? DepthMarks::Obey : DepthMarks::Ignore);
    gpu.draw(tiles);
}

void PageSum::makeRoomForMarks() {
    if (m_marks)
        return;
    m_marks = Texture(ivec2(pageSide), Format::Depth32F);
    m_framebuffer = Framebuffer({&m_weighted, &m_coverage, &m_marks});
}

void PageSum::mark(const Gpu& gpu, TileMask tiles) {
    makeRoomForMarks();
    m_framebuffer.bind();
    const DepthMarks marks(DepthMarks::Set);
    gpu.draw(tiles);
}

void PageSum::markUnsettled(Gpu& gpu, const SurfacePage& surface, float weight) {
    makeRoomForMarks();
    // Without the sums, which the shader reads.
    const Framebuffer marksAlone({&m_marks});
    marksAlone.bind();
    const Program& program = gpu.use("bake/mark_unsettled.frag");
    program.set("weightedSum", m_weighted).set("coverage", m_coverage).set("leadingWeight", weight);
    const DepthMarks marks(DepthMarks::Set);
    for (const SurfaceSheet& sheet : surface) {
        program.set("surfacePoints", sheet.points);
        gpu.draw();
    }
}

TilePage PageSum::resolve(Gpu& gpu, const Target& scratch) const {
    scratch.framebuffer.bind();
    gpu.use("bake/resolve_photos.frag").set("weightedSum", m_weighted).set("coverage", m_coverage);
    gpu.draw(m_touched);
    return readTiles(scratch.framebuffer, m_touched);
}

} // namespace spolvero
