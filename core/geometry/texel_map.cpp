#include "geometry/texel_map.h"

#include "base/parallel.h"
#include "geometry/page_raster.h"
#include "geometry/udim.h"

#include <bit>
#include <utility>

namespace spolvero {
namespace {

constexpr int mostRepeatsPerTriangle = 16; // along each axis
constexpr double mostTimesCovered = 16;
constexpr size_t mostSheets = 256;
constexpr size_t mostSheetsOfRepeats = 8;
constexpr float farthestSquare = 30000;

uint32_t indexOfOwner(uint32_t owner) {
    return (owner & ~OwnerSheet::rimFlag) - 1;
}

dvec3 weightsOfTexel(const UvTriangle& triangle, uint32_t owner, ivec2 texel) {
    const dvec2 centre = dvec2(texel) + 0.5;
    return owner & OwnerSheet::rimFlag ? triangle.nearestOnEdges(centre).weights : triangle.weightsAt(centre);
}

void findRuns(const OwnerSheet& sheet, int slot, std::vector<PackedSheet::Run>& runs) {
    static_assert(tileSide == 64);
    runs.clear();
    const ivec2 corner = tileOfSlot(slot) * tileSide;
    for (int y = corner.y; y < corner.y + tileSide; ++y) {
        const uint32_t* owners = &sheet.owners[static_cast<size_t>(y) * pageSide + corner.x];
        // A rim's points lie on no line, so each is a run.
        uint64_t lasts = uint64_t{1} << (tileSide - 1);
        for (int x = 0; x < tileSide - 1; ++x)
            lasts |= uint64_t{((owners[x] ^ owners[x + 1]) | (owners[x] & OwnerSheet::rimFlag)) != 0} << x;
        for (int first = 0, end = 0; lasts; lasts &= lasts - 1, first = end) {
            end = std::countr_zero(lasts) + 1;
            if (owners[first])
                runs.push_back({owners[first], static_cast<uint8_t>(corner.x + first), static_cast<uint8_t>(y),
                                static_cast<uint8_t>(end - first)});
        }
    }
}

} // namespace

size_t PackedSheet::byteCount() const {
    size_t bytes = sizeof(PackedSheet);
    for (const std::vector<Run>& ofTile : runs)
        bytes += ofTile.size() * sizeof(Run);
    return bytes;
}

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

/// Says where runs lie in space. Position is affine in a triangle's texels, so each of them costs one addition.
class TexelMap::RunPlacer {
public:
    struct Line {
        dvec3 first, step;
        uint32_t triangle;
    };

    RunPlacer(const TexelMap& map, ivec2 page) : m_map(map), m_page(page) { m_indices.fill(~0U); }

    [[gnu::always_inline]] Line lineOf(PackedSheet::Run run) {
        const uint32_t index = indexOfOwner(run.owner);
        const Placement placement = m_map.at(m_page).placements[index];
        Ramp& ramp = m_ramps[index % recent];
        if (std::exchange(m_indices[index % recent], index) != index)
            ramp = rampOf(placement);
        const dvec3 first = run.owner & OwnerSheet::rimFlag
                                ? m_map.pointOf(placement.triangle, weightsOfTexel(m_map.inTexels(placement, m_page),
                                                                                   run.owner, {run.x, run.y}))
                                : ramp.atOrigin + ramp.alongX * double(run.x) + ramp.alongY * double(run.y);
        return {first, ramp.alongX, placement.triangle};
    }

private:
    struct Ramp {
        dvec3 atOrigin, alongX, alongY;
    };
    static constexpr size_t recent = 251; // a prime, since the triangles of a grid come at regular steps

    Ramp rampOf(Placement placement) const {
        const Mesh& mesh = *m_map.m_mesh;
        const UvTriangle triangle = m_map.inTexels(placement, m_page);
        const auto& [a, b, c] = triangle.corners;
        const dvec3 first = mesh.corner(placement.triangle, 0);
        const double perArea = 1 / triangle.doubleArea();
        const dvec3 toSecond = (dvec3(mesh.corner(placement.triangle, 1)) - first) * perArea;
        const dvec3 toThird = (dvec3(mesh.corner(placement.triangle, 2)) - first) * perArea;
        const dvec3 alongX = toSecond * (c.y - a.y) - toThird * (b.y - a.y);
        const dvec3 alongY = toThird * (b.x - a.x) - toSecond * (c.x - a.x);
        return {first + alongX * (0.5 - a.x) + alongY * (0.5 - a.y), alongX, alongY};
    }

    const TexelMap& m_map;
    ivec2 m_page;
    std::array<uint32_t, recent> m_indices{};
    std::array<Ramp, recent> m_ramps;
};

std::vector<PackedSheet> TexelMap::packedSheets(ivec2 page) const {
    const std::vector<UvTriangle> triangles = trianglesOf(page);
    RunPlacer placer(*this, page);
    std::vector<PackedSheet> sheets;
    std::vector<PackedSheet::Run> runs;
    std::vector<int8_t> lastSlot(triangles.size(), -1);
    std::vector<uint8_t> isSmall(triangles.size());
    for (const OwnerSheet& owned : rasterisePage(triangles, sizeOf(page), m_mostSheets)) {
        PackedSheet& sheet = sheets.emplace_back();
        for (int8_t slot = 0; slot < tilesPerPage; ++slot) {
            findRuns(owned, slot, runs);
            sheet.runs[slot] = runs;
            TileExtent extent;
            for (const PackedSheet::Run run : runs) {
                const uint32_t index = indexOfOwner(run.owner);
                const uint32_t triangle = at(page).placements[index].triangle;
                if (std::exchange(lastSlot[index], slot) != slot) {
                    extent.normals.add(vec3(m_mesh->faceNormal(triangle)));
                    // A small triangle's corners bound all its runs closely enough.
                    const dvec2 span = triangles[index].bounds().size();
                    isSmall[index] = std::max(span.x, span.y) < tileSide / 4.0;
                    for (int k = 0; k < 3 && isSmall[index]; ++k)
                        extent.positions.add(m_mesh->corner(triangle, k));
                }
                if (isSmall[index])
                    continue;
                const RunPlacer::Line line = placer.lineOf(run);
                extent.positions.add(vec3(line.first));
                extent.positions.add(vec3(line.first + line.step * double(run.length - 1)));
            }
            sheet.tiles[slot] = extent;
        }
    }
    return sheets;
}

void TexelMap::unpack(ivec2 page, const PackedSheet& sheet, int slot, SurfacePoint* points, int rowLength) const {
    for (ptrdiff_t row = 0; row < tileSide; ++row)
        std::fill_n(points + row * rowLength, tileSide, SurfacePoint{vec3(0), 0});
    RunPlacer placer(*this, page);
    for (const PackedSheet::Run run : sheet.runs[slot]) {
        RunPlacer::Line line = placer.lineOf(run);
        SurfacePoint* point = points + ptrdiff_t{run.y % tileSide} * rowLength + run.x % tileSide;
        for (int i = 0; i < run.length; ++i, line.first += line.step)
            point[i] = {line.first, line.triangle + 1};
    }
}

std::vector<TexelSheet> TexelMap::sheets(ivec2 page) const {
    std::vector<TexelSheet> sheets;
    for (const PackedSheet& packed : packedSheets(page)) {
        sheets.push_back({std::make_unique_for_overwrite<SurfacePoint[]>(texelsPerPage), packed.tiles});
        for (int slot = 0; slot < tilesPerPage; ++slot) {
            const ivec2 corner = tileOfSlot(slot) * tileSide;
            unpack(page, packed, slot, &sheets.back().points[corner.y * pageSide + corner.x], pageSide);
        }
    }
    return sheets;
}

std::vector<uint8_t> TexelMap::coverage(ivec2 page, const std::vector<PackedSheet>& sheets) const {
    std::vector<uint8_t> covered = keptTexels(page);
    for (const PackedSheet& sheet : sheets) {
        for (const std::vector<PackedSheet::Run>& runs : sheet.runs) {
            for (const PackedSheet::Run run : runs)
                std::fill_n(&covered[run.y * pageSide + run.x], run.length, 255);
        }
    }
    return covered;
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
