#include "geometry/page_raster.h"

#include "image/tiled_image.h"

#include <algorithm>
#include <cstring>

namespace spolvero {
namespace {

constexpr int blockSide = 8;
constexpr int blocksPerSide = pageSide / blockSide;

struct Row {
    int first; // index into the page
    int end;
};

// Rows are mostly short, and of lengths that no branch predictor guesses. So they go in masked chunks of one size.
constexpr int chunk = 8;

template <class Visit>
void forEachTexel(std::span<const Row> rows, uint32_t* owners, const Visit& visit) {
    for (const Row row : rows) {
        int first = row.first;
        do {
            for (int i = 0; i < chunk; ++i)
                visit(i, owners[first + i], -static_cast<uint32_t>(i < row.end - first));
        } while ((first += chunk) < row.end);
    }
}

bool isFree(OwnerSheet& sheet, std::span<const Row> rows) {
    std::array<uint32_t, chunk> taken{};
    forEachTexel(rows, sheet.owners.data(),
                 [&](int lane, uint32_t owner, uint32_t inRow) { taken[lane] |= owner & inRow; });
    return taken == std::array<uint32_t, chunk>{};
}

/// The texels whose centre no triangle holds, with a coarse index so that triangles far from them are skipped.
class Gutter {
public:
    Gutter(const std::vector<OwnerSheet>& sheets, ivec2 size) : m_size(size), m_texels(pageSide * pageSide, 1) {
        for (const OwnerSheet& sheet : sheets) {
            for (size_t texel = 0; texel < m_texels.size(); ++texel)
                m_texels[texel] &= static_cast<uint8_t>(sheet.owners[texel] == 0);
        }
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; x += blockSide) {
                uint64_t row = 0;
                std::memcpy(&row, &m_texels[y * pageSide + x], blockSide);
                m_blockRows[y / blockSide] |= uint64_t{row != 0} << (x / blockSide);
            }
        }
    }

    bool holds(int texel) const { return m_texels[texel] != 0; }

    bool isNear(const Box<dvec2>& bounds) const {
        const auto block = [&](dvec2 at) { return ivec2(glm::clamp(at, dvec2(0), dvec2(m_size - 1))) / blockSide; };
        const ivec2 first = block(bounds.low - rimReach);
        const ivec2 last = block(bounds.high + rimReach);
        const uint64_t columns = (uint64_t{2} << last.x) - (uint64_t{1} << first.x);
        return std::any_of(m_blockRows.begin() + first.y, m_blockRows.begin() + last.y + 1,
                           [&](uint64_t row) { return (row & columns) != 0; });
    }

private:
    ivec2 m_size;
    std::vector<uint8_t> m_texels;
    std::array<uint64_t, blocksPerSide> m_blockRows{};
};

void addRim(OwnerSheet& sheet, const std::vector<UvTriangle>& triangles, const Gutter& gutter, ivec2 size) {
    for (const uint32_t index : sheet.triangles) {
        const UvTriangle& triangle = triangles[index];
        if (!gutter.isNear(triangle.bounds()))
            continue;
        triangle.forEachRowNearEdges(size, rimReach, [&](int y, int first, int end) {
            for (int x = first; x < end; ++x) {
                uint32_t& owner = sheet.owners[y * pageSide + x];
                if (!gutter.holds(y * pageSide + x) || owner == ((index + 1) | OwnerSheet::rimFlag))
                    continue;
                const dvec2 centre = dvec2(x, y) + 0.5;
                const double distance = triangle.nearestOnEdges(centre).squaredDistance;
                if (distance > rimReach * rimReach)
                    continue;
                if (!owner ||
                    distance < triangles[(owner & ~OwnerSheet::rimFlag) - 1].nearestOnEdges(centre).squaredDistance)
                    owner = (index + 1) | OwnerSheet::rimFlag;
            }
        });
    }
}

} // namespace

std::vector<OwnerSheet> rasterisePage(const std::vector<UvTriangle>& triangles, ivec2 size, size_t mostSheets) {
    std::vector<OwnerSheet> sheets;
    std::array<Row, pageSide> allRows;
    size_t current = 0;
    for (uint32_t index = 0; index < triangles.size(); ++index) {
        size_t rowCount = 0;
        triangles[index].forEachRow(
            size, [&](int y, int first, int end) { allRows[rowCount++] = {y * pageSide + first, y * pageSide + end}; });
        const std::span rows(allRows.data(), rowCount);
        // Neighbours in the file mostly share an island, so the last sheet is the best guess.
        if (sheets.empty() || !isFree(sheets[current], rows)) {
            current = std::ranges::find_if(sheets, [&](auto& sheet) { return isFree(sheet, rows); }) - sheets.begin();
            if (current == mostSheets) {
                --current;
                continue;
            }
            if (current == sheets.size())
                sheets.push_back({std::vector<uint32_t>(pageSide * pageSide + chunk), {}});
        }
        OwnerSheet& sheet = sheets[current];
        sheet.triangles.push_back(index);
        forEachTexel(rows, sheet.owners.data(),
                     [index](int, uint32_t& owner, uint32_t inRow) { owner |= (index + 1) & inRow; });
    }
    const Gutter gutter(sheets, size);
    for (OwnerSheet& sheet : sheets)
        addRim(sheet, triangles, gutter, size);
    return sheets;
}

} // namespace spolvero
