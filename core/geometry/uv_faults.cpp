#include "geometry/uv_faults.h"

#include "base/parallel.h"
#include "geometry/uv_triangle.h"

#include <algorithm>

namespace spolvero {
namespace {

/// Rims of islands that merely touch are no overlap.
bool isWellInside(const TexelSheet& sheet, int index) {
    const ivec2 texel(index % pageSide, index / pageSide);
    return std::ranges::all_of(std::array{ivec2(0, 0), ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1)},
                               [&](ivec2 step) {
                                   const ivec2 at = glm::clamp(texel + step, 0, pageSide - 1);
                                   return sheet.points[at.y * pageSide + at.x].triangleId != 0;
                               });
}

} // namespace

Image overlappingTexels(const TexelMap& map, vec4 colour, const Progress& progress) {
    Image image = Image::filled(map.size(), SampleType::Byte, vec4(0));
    const std::vector<ivec2> pages = map.usedPages();
    parallelFor(pages.size(), [&](size_t index) {
        progress.report(0);
        const std::vector<TexelSheet> sheets = map.sheets(pages[index]);
        for (int i = 0; sheets.size() > 1 && i < texelsPerPage; ++i) {
            if (std::ranges::count_if(sheets, [&](const TexelSheet& sheet) { return isWellInside(sheet, i); }) > 1)
                image.setPixel(pages[index] * pageSide + ivec2(i % pageSide, i / pageSide), colour);
        }
    });
    return image;
}

std::vector<uint32_t> trianglesWithoutUvArea(const Mesh& mesh, size_t material) {
    std::vector<uint32_t> found;
    for (const Part& part : mesh.parts) {
        for (uint32_t i = 0; part.material == material && part.hasUvs && i < part.triangleCount; ++i) {
            const uint32_t triangle = part.firstTriangle + i;
            const vec2* uv = &mesh.uvs[3 * size_t{triangle}];
            if (UvTriangle{{uv[0], uv[1], uv[2]}}.doubleArea() == 0 && mesh.areaVector(triangle) != dvec3(0))
                found.push_back(triangle);
        }
    }
    return found;
}

} // namespace spolvero
