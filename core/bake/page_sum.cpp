#include "bake/page_sum.h"

#include "bake/tile_transfer.h"

namespace spolvero {

PageSum::PageSum(bool isLone)
    : m_weighted(ivec2(pageSide), isLone ? Format::Rgba16 : Format::Rgba32F),
      m_coverage(isLone ? Texture() : Texture(ivec2(pageSide), Format::R16)),
      m_framebuffer(isLone ? Framebuffer({&m_weighted, &m_marks}) : Framebuffer({&m_weighted, &m_coverage, &m_marks})) {
    m_framebuffer.clear();
}

void PageSum::add(const Gpu& gpu, TileMask tiles) {
    m_touched |= tiles;
    m_framebuffer.bind();
    std::optional<Blending> blending;
    if (!isLone())
        blending.emplace(Blend::SumAndMaximum);
    const DepthMarks marks(DepthMarks::Obey);
    gpu.draw(tiles);
}

void PageSum::mark(const Gpu& gpu, TileMask tiles) {
    m_framebuffer.bind();
    const DepthMarks marks(DepthMarks::Set);
    gpu.draw(tiles);
}

void PageSum::markUnsettled(Gpu& gpu, const SurfacePage& surface, float weight) {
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
    if (isLone())
        return readTiles(m_framebuffer, m_touched);
    scratch.framebuffer.bind();
    gpu.use("bake/resolve_photos.frag").set("weightedSum", m_weighted).set("coverage", m_coverage);
    gpu.draw(m_touched);
    return readTiles(scratch.framebuffer, m_touched);
}

} // namespace spolvero
