#include "rays/spot_page.h"

#include "bake/texel_maps.h"
#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <glm/matrix.hpp>

namespace spolvero {

glm::mat2x3 SpotPage::stepsOn(const Mesh& mesh, uint32_t triangle) const {
    // A sliver in UV says little about the surface beyond it.
    constexpr float mostEdges = 4;
    const vec2* uv = &mesh.uvs[3 * size_t{triangle}];
    const dvec2 scale(canvasSize.x, -canvasSize.y);
    const glm::dmat2 inTexels((dvec2(uv[1]) - dvec2(uv[0])) * scale, (dvec2(uv[2]) - dvec2(uv[0])) * scale);
    const vec3 first = mesh.corner(triangle, 0);
    const glm::dmat2x3 edges(dvec3(mesh.corner(triangle, 1) - first), dvec3(mesh.corner(triangle, 2) - first));
    glm::dmat2x3 steps = edges * glm::inverse(inTexels);
    const double longest = mostEdges * std::max(glm::length(edges[0]), glm::length(edges[1]));
    for (int axis = 0; axis < 2; ++axis) {
        const double length = glm::length(steps[axis]);
        steps[axis] = std::isnormal(length) ? steps[axis] * std::min(1.0, longest / length) : dvec3(0);
    }
    return steps;
}

void forEachSpotPage(const Document& document, const std::vector<Canvas>& canvases, const Progress& progress,
                     const std::function<void(const SpotPage&)>& visit) {
    for (size_t index = 0; index < canvases.size(); ++index) {
        const TexelMap map = texelMapOf(document, canvases[index]);
        const std::vector<ivec2> pages = map.usedPages();
        std::atomic<size_t> done = 0;
        const auto report = [&] {
            progress.report((index + static_cast<double>(done) / pages.size()) / canvases.size());
        };
        parallelFor(pages.size(), [&](size_t i) {
            SpotPage page{canvases[index], map.size(), pages[i]};
            page.spots.resize(texelsPerPage);
            page.throwIfCancelled = report;
            map.forEachTexel(pages[i], [&](ivec2 texel, uint32_t triangle, dvec3 weights) {
                page.spots[texel.y % pageSide * pageSide + texel.x % pageSide] = {triangle, weights};
            });
            visit(page);
            ++done;
            report();
        });
    }
}

void PageTiles::set(int texel, vec4 colour) {
    if (!(colour.a >= 0.5F / fullSample<uint16_t>))
        return;
    const ivec2 at(texel % pageSide, texel / pageSide);
    std::shared_ptr<Tile>& tile = m_tiles[slotOfTile(at / tileSide)];
    if (!tile)
        tile = std::make_shared<Tile>();
    tile->setTexel(at, colour);
}

TilePage PageTiles::finished() const {
    TilePage page;
    std::ranges::copy(m_tiles, page.begin());
    return page;
}

void PageCollector::add(const SpotPage& page, Channel channel, const PageTiles& tiles) {
    const TilePage finished = tiles.finished();
    if (finished == TilePage())
        return;
    const std::scoped_lock lock(m_mutex);
    m_images[page.canvas.in(channel)].setPage(page.page, finished);
}

} // namespace spolvero
