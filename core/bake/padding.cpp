#include "bake/padding.h"

#include "base/parallel.h"

#include <cstring>

namespace spolvero {
namespace {

constexpr int16_t noRow = -1;

/// For each texel, the nearest row that has surface in the same column.
std::vector<int16_t> nearestRows(const TexelMap& map) {
    const ivec2 size = map.size();
    std::vector<int16_t> rows(static_cast<size_t>(size.x) * size.y, noRow);
    const auto rowAt = [&](int y) { return &rows[static_cast<size_t>(y) * size.x]; };
    const std::vector<ivec2> pages = map.usedPages();
    parallelFor(pages.size(), [&](size_t i) {
        const std::vector<uint8_t> covered = map.coverage(pages[i]);
        const ivec2 corner = pages[i] * pageSide;
        const ivec2 extent = glm::min(size - corner, pageSide);
        for (int y = 0; y < extent.y; ++y) {
            int16_t* row = rowAt(corner.y + y) + corner.x;
            for (int x = 0; x < extent.x; ++x)
                row[x] = covered[y * pageSide + x] ? static_cast<int16_t>(corner.y + y) : noRow;
        }
    });
    parallelFor(map.pageCount().x, [&](size_t column) {
        const int first = static_cast<int>(column) * pageSide;
        const int end = std::min(first + pageSide, size.x);
        for (int y = 1; y < size.y; ++y) {
            int16_t* row = rowAt(y);
            for (int x = first; x < end; ++x)
                row[x] = std::max(row[x], row[x - size.x]);
        }
        for (int y = size.y - 2; y >= 0; --y) {
            int16_t* row = rowAt(y);
            for (int x = first; x < end; ++x) {
                const int16_t below = row[x + size.x];
                row[x] = row[x] == noRow || std::abs(below - y) < y - row[x] ? below : row[x];
            }
        }
    });
    return rows;
}

/// Fills one row from the lower envelope of its columns' parabolas of squared distance (Felzenszwalb and
/// Huttenlocher). Only a run of gutter and the two texels that end it can be nearest to that run.
class RowPadder {
public:
    RowPadder(Image& image, int64_t reach) : m_image(image), m_squaredReach(reach * reach) {}

    void pad(int y, const int16_t* rows) {
        const int width = m_image.size().x;
        for (int first = 0, end = 0; first < width; first = end + 1) {
            for (end = first; end < width && rows[end] != y;)
                ++end;
            if (end > first) {
                findEnvelope(y, rows, std::max(first - 1, 0), std::min(end + 1, width));
                fill(y, rows, first, end);
            }
        }
    }

private:
    struct Parabola {
        int column;
        int64_t height; // squared distance from the start of the row
        double start;   // where it becomes the lowest
    };

    void findEnvelope(int y, const int16_t* rows, int first, int end) {
        m_envelope.clear();
        for (int64_t x = first; x < end; ++x) {
            if (rows[x] == noRow)
                continue;
            Parabola next{static_cast<int>(x), x * x + int64_t{rows[x] - y} * (rows[x] - y), -1e30};
            while (!m_envelope.empty()) {
                const Parabola& last = m_envelope.back();
                next.start = static_cast<double>(next.height - last.height) / (2.0 * (next.column - last.column));
                if (next.start > last.start)
                    break;
                m_envelope.pop_back();
            }
            m_envelope.push_back(next);
        }
    }

    void fill(int y, const int16_t* rows, int first, int end) {
        visitSampleType(m_image.type(), [&]<class Sample>(Sample) {
            size_t lowest = 0;
            for (int x = first; x < end && !m_envelope.empty(); ++x) {
                while (lowest + 1 < m_envelope.size() && m_envelope[lowest + 1].start < x)
                    ++lowest;
                const int column = m_envelope[lowest].column;
                const ivec2 gap(column - x, rows[column] - y);
                if (gap.x * gap.x + gap.y * gap.y <= m_squaredReach)
                    std::memcpy(m_image.row<Sample>(y) + 4 * x, m_image.row<Sample>(rows[column]) + 4 * column,
                                4 * sizeof(Sample));
            }
        });
    }

    Image& m_image;
    int64_t m_squaredReach;
    std::vector<Parabola> m_envelope;
};

} // namespace

void padGutter(Image& image, const TexelMap& map, std::optional<int> reach) {
    if (reach == 0)
        return;
    const std::vector<int16_t> rows = nearestRows(map);
    parallelRanges(image.size().y, [&](size_t begin, size_t end) {
        RowPadder padder(image, reach.value_or(std::numeric_limits<int>::max()));
        for (size_t y = begin; y < end; ++y)
            padder.pad(static_cast<int>(y), &rows[y * image.size().x]);
    });
}

} // namespace spolvero
