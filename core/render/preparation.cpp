#include "render/preparation.h"

#include "base/stopwatch.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr double sliceSeconds = 0.006;
constexpr int cellSide = 32;
/// By then a large texture has filled the caches, and more would only push out what lies near the pointer.
constexpr double mostSecondsLocating = 3;

} // namespace

bool Preparation::step(Workbench& bench, Pane& pane, vec2 near) {
    for (const Stopwatch slice; slice.seconds() < sliceSeconds; bench.gpu.finish()) {
        if (!locateCell(pane, near) && !flattenPage(bench, pane))
            return false;
    }
    return true;
}

bool Preparation::flattenPage(Workbench& bench, Pane& pane) {
    const std::vector<PageKey>& pages = bench.surface.maps().pages();
    if (m_pagesFlattened >= pages.size())
        return false;
    if (const PageKey& key = pages[m_pagesFlattened++]; pane.mayShow(key)) {
        bench.surface.coverage(key);
        for (const Channel channel : bench.document.channelsOf(key.canvas.set))
            bench.compositor.prepare(key.in(channel));
    }
    return true;
}

bool Preparation::locateCell(Pane& pane, vec2 near) {
    if (std::exchange(m_view, pane.view()) != pane.view()) {
        flattenAgain();
        m_secondsLocating = 0;
        m_cells.clear();
        const ivec2 count = m_view.camera.lens->size() / cellSide + 1;
        for (int i = 0; i < count.x * count.y; ++i)
            m_cells.emplace_back(ivec2(i % count.x, i / count.x) * cellSide + cellSide / 2);
    }
    if (m_cells.empty() || m_secondsLocating > mostSecondsLocating)
        return false;
    const Stopwatch locating;
    std::iter_swap(std::ranges::min_element(m_cells, {}, [&](vec2 cell) { return glm::distance(cell, near); }),
                   m_cells.end() - 1);
    const PaintContext context = pane.paintContext();
    context.viewCaches.latest(context).under({m_cells.back(), m_cells.back(), 0.75F * cellSide});
    m_cells.pop_back();
    m_secondsLocating += locating.seconds();
    return true;
}

} // namespace spolvero
