#include "geometry/unwrap.h"

#include "geometry/unwrap/charting.h"
#include "geometry/unwrap/joining.h"
#include "geometry/unwrap/packing.h"

namespace spolvero {

Unwrapping unwrap(const Mesh& mesh, std::span<const uint32_t> triangles, int textureSide, const Progress& progress) {
    progress.report(0);
    const atlas::Patch surface = atlas::weldedPatch(mesh, triangles);
    std::vector<atlas::Patch> charts = atlas::makeCharts(surface, progress.step(0.05, 0.8));
    atlas::joinSmallCharts(surface, charts, progress.step(0.8, 0.85));
    Unwrapping result{std::vector<vec2>(3 * triangles.size(), vec2(0))};
    if (charts.empty())
        return result;
    const atlas::Packing packing = atlas::pack(charts, textureSide, progress.step(0.85, 1));
    result.chartCount = charts.size();
    result.usedShare = packing.usedShare;
    result.gutter = packing.gutter;

    for (const atlas::Patch& chart : charts) {
        for (size_t triangle = 0; triangle < chart.size(); ++triangle) {
            vec2* uvs = &result.uvs[3 * size_t{chart.sources[triangle]}];
            for (int k = 0; k < 3; ++k)
                uvs[k] = chart.uvs[chart.triangles[triangle][k]];
            // Rounding to floats can mirror a sliver that is far thinner than a texel.
            if (atlas::cross(dvec2(uvs[1]) - dvec2(uvs[0]), dvec2(uvs[2]) - dvec2(uvs[0])) < 0)
                uvs[1] = uvs[2] = uvs[0];
        }
    }
    progress.report(1);
    return result;
}

} // namespace spolvero
