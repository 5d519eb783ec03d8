// The part of TexelMap that turns a page's raster into surface points.
#include "geometry/page_raster.h"
#include "geometry/texel_map.h"

#include <bit>
#include <utility>

namespace spolvero {
namespace {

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
        if (run.owner & OwnerSheet::rimFlag) {
            const dvec3 weights = weightsOfTexel(m_map.inTexels(placement, m_page), run.owner, {run.x, run.y});
            return {m_map.pointOf(placement.triangle, weights), dvec3(0), placement.triangle};
        }
        Ramp& ramp = m_ramps[index % recent];
        if (std::exchange(m_indices[index % recent], index) != index)
            ramp = rampOf(placement);
        return {ramp.atOrigin + ramp.alongX * double(run.x) + ramp.alongY * double(run.y), ramp.alongX,
                placement.triangle};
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

} // namespace spolvero
