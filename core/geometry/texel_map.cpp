#include "geometry/texel_map.h"

#include "base/parallel.h"
#include "geometry/page_raster.h"
#include "geometry/udim.h"

namespace spolvero {
namespace {

constexpr int mostRepeatsPerTriangle = 16; // along each axis
constexpr double mostTimesCovered = 16;
constexpr size_t mostSheets = 256;
constexpr size_t mostSheetsOfRepeats = 8;
constexpr float farthestSquare = 30000;

} // namespace

bool repeatsTooOften(const Mesh& mesh, size_t material) {
    return uvArea(mesh, material) > mostTimesCovered;
}

TexelMap::TexelMap(const Mesh& mesh, size_t material, ivec2 size, std::optional<int> udim)
    : m_mesh(&mesh), m_size(size),
      m_mostSheets(!udim && repeatsTooOften(mesh, material) ? mostSheetsOfRepeats : mostSheets),
      m_pages(pageCount().x * pageCount().y) {
    for (const Part& part : mesh.parts) {
        if (part.material != material || !part.hasUvs)
            continue;
        for (uint32_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle)
            place(triangle, udim);
    }
    const int columns = pageCount().x;
    parallelFor(m_pages.size(), [&](size_t i) { m_pages[i].bounds.add(measure(ivec2(i % columns, i / columns))); });
}

UvTriangle TexelMap::inTexels(Placement placement, ivec2 page) const {
    UvTriangle triangle;
    for (int k = 0; k < 3; ++k) {
        const dvec2 uv = dvec2(m_mesh->uvs[3 * size_t{placement.triangle} + k]) - dvec2(placement.square);
        triangle.corners[k] = dvec2(uv.x, 1 - uv.y) * dvec2(m_size) - dvec2(page * pageSide);
    }
    return triangle;
}

void TexelMap::place(uint32_t triangle, std::optional<int> udim) {
    const vec2* uv = &m_mesh->uvs[3 * size_t{triangle}];
    const UvTriangle shape{{uv[0], uv[1], uv[2]}};
    if (!(std::abs(shape.doubleArea()) > 0))
        return keepTexelsOf(triangle, udim);
    // A corner that passes a square's border by mere rounding does not repeat the triangle there.
    const dvec2 slack = glm::min(0.01 / dvec2(m_size), shape.bounds().size() / 2.0);
    const auto square = [](dvec2 at) {
        return ivec2(glm::floor(glm::clamp(at, dvec2(-farthestSquare), dvec2(farthestSquare))));
    };
    const ivec2 first = square(shape.bounds().low + slack);
    const ivec2 last = glm::min(square(shape.bounds().high - slack), first + mostRepeatsPerTriangle - 1);
    for (int v = first.y; v <= last.y; ++v) {
        for (int u = first.x; u <= last.x; ++u) {
            if (!udim || udimOfSquare(vec2(u, v)) == *udim)
                addToPages({triangle, {u, v}});
        }
    }
}

void TexelMap::keepTexelsOf(uint32_t triangle, std::optional<int> udim) {
    if (m_mesh->areaVector(triangle) == dvec3(0))
        return;
    const vec2* uv = &m_mesh->uvs[3 * size_t{triangle}];
    for (int k = 0; k < 2; ++k) {
        const int steps = static_cast<int>(std::min(glm::length((uv[k + 1] - uv[k]) * vec2(m_size)), 1e4F)) + 1;
        for (int step = 0; step <= steps; ++step) {
            const vec2 point = glm::mix(uv[k], uv[k + 1], static_cast<float>(step) / static_cast<float>(steps));
            if (udim && udimOfSquare(glm::floor(point)) != *udim)
                continue;
            const ivec2 texel = texelOfUv(point, m_size);
            Page& page = m_pages[texel.y / pageSide * pageCount().x + texel.x / pageSide];
            const auto inPage = static_cast<uint16_t>(texel.y % pageSide * pageSide + texel.x % pageSide);
            if (page.kept.empty() || page.kept.back() != inPage)
                page.kept.push_back(inPage);
            page.bounds.add(m_mesh->corner(triangle, 0));
        }
    }
}

void TexelMap::addToPages(Placement placement) {
    const Box<dvec2> box = inTexels(placement, ivec2(0)).bounds();
    const auto page = [&](dvec2 at) { return ivec2(glm::clamp(at, dvec2(0), dvec2(m_size - 1))) / pageSide; };
    const ivec2 first = page(box.low - rimReach);
    const ivec2 last = page(box.high + rimReach);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            m_pages[y * pageCount().x + x].placements.push_back(placement);
    }
}

dvec3 TexelMap::pointOf(uint32_t triangle, dvec3 weights) const {
    return weights.x * dvec3(m_mesh->corner(triangle, 0)) + weights.y * dvec3(m_mesh->corner(triangle, 1)) +
           weights.z * dvec3(m_mesh->corner(triangle, 2));
}

Box3 TexelMap::measure(ivec2 page) const {
    Box3 bounds;
    for (const Placement placement : at(page).placements) {
        Box3 box;
        for (int k = 0; k < 3; ++k)
            box.add(m_mesh->corner(placement.triangle, k));
        const UvTriangle triangle = inTexels(placement, page);
        if (const dvec2 span = triangle.bounds().size(); std::max(span.x, span.y) > pageSide) {
            Box3 underPage;
            for (const ivec2 corner : {ivec2(0, 0), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1)})
                underPage.add(vec3(pointOf(placement.triangle, triangle.weightsAt(corner * (pageSide + 2) - 1))));
            box = {glm::clamp(underPage.low, box.low, box.high), glm::clamp(underPage.high, box.low, box.high)};
        }
        bounds.add(box);
    }
    return bounds;
}

std::vector<ivec2> TexelMap::usedPages() const {
    std::vector<ivec2> pages;
    for (int y = 0; y < pageCount().y; ++y) {
        for (int x = 0; x < pageCount().x; ++x) {
            if (!bounds({x, y}).empty())
                pages.emplace_back(x, y);
        }
    }
    return pages;
}

std::vector<UvTriangle> TexelMap::trianglesOf(ivec2 page) const {
    std::vector<UvTriangle> triangles;
    triangles.reserve(at(page).placements.size());
    for (const Placement placement : at(page).placements)
        triangles.push_back(inTexels(placement, page));
    return triangles;
}

std::vector<uint8_t> TexelMap::keptTexels(ivec2 page) const {
    std::vector<uint8_t> covered(texelsPerPage);
    for (const uint16_t texel : at(page).kept)
        covered[texel] = 255;
    return covered;
}

std::vector<uint8_t> TexelMap::coverage(ivec2 page) const {
    std::vector<uint8_t> covered = keptTexels(page);
    for (const OwnerSheet& sheet : rasterisePage(trianglesOf(page), sizeOf(page), m_mostSheets)) {
        for (int texel = 0; texel < texelsPerPage; ++texel)
            covered[texel] |= sheet.owners[texel] ? 255 : 0;
    }
    return covered;
}

void TexelMap::forEachTexel(ivec2 page, const std::function<void(ivec2, uint32_t, dvec3)>& visit) const {
    const std::vector<UvTriangle> triangles = trianglesOf(page);
    std::vector<bool> visited(texelsPerPage);
    for (const OwnerSheet& sheet : rasterisePage(triangles, sizeOf(page), m_mostSheets)) {
        for (int i = 0; i < texelsPerPage; ++i) {
            const uint32_t owner = sheet.owners[i];
            if (!owner || visited[i])
                continue;
            visited[i] = true;
            const ivec2 texel(i % pageSide, i / pageSide);
            visit(page * pageSide + texel, at(page).placements[indexOfOwner(owner)].triangle,
                  weightsOfTexel(triangles[indexOfOwner(owner)], owner, texel));
        }
    }
}

} // namespace spolvero
