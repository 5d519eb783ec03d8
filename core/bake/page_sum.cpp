#include "bake/page_sum.h"

#include "bake/tile_transfer.h"

namespace spolvero {

PageSum::PageSum(bool isLone, const Texture& marks)
    : m_weighted(ivec2(pageSide), isLone ? Format::Rgba16 : Format::Rgba32F),
      m_coverage(isLone ? Texture() : Texture(ivec2(pageSide), Format::R16)),
      m_framebuffer(isLone ? Framebuffer({&m_weighted, &marks}) : Framebuffer({&m_weighted, &m_coverage, &marks})),
      m_marksAlone({&marks}) {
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

void PageSum::mark(const Gpu& gpu, const Program& program, TileMask tiles) {
    if (!isLone())
        program.set("coverage", m_coverage);
    // A shader must not read what is being drawn to.
    (isLone() ? m_framebuffer : m_marksAlone).bind();
    const DepthMarks marks(DepthMarks::Set);
    gpu.draw(tiles);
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
