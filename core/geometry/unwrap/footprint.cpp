#include "geometry/unwrap/footprint.h"

#include <algorithm>
#include <tuple>

namespace spolvero::atlas {
namespace {

/// Where a border edge passes through a row.
struct Passage {
    Span cells;
    int winding; // 1 if it crosses the row's middle with the chart to its right, -1 to its left
};

void addPassages(dvec2 from, dvec2 to, std::vector<Passage>& passages) {
    const int winding = from.y > to.y ? 1 : -1;
    if (from.y > to.y)
        std::swap(from, to);
    const double slope = to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0;
    for (int row = static_cast<int>(from.y); row <= to.y; ++row) {
        const double enters = row > from.y ? from.x + slope * (row - from.y) : from.x;
        const double leaves = row + 1 <= to.y ? from.x + slope * (row + 1 - from.y) : to.x;
        passages.push_back(
            {{row, static_cast<int>(std::min(enters, leaves)), static_cast<int>(std::max(enters, leaves)) + 1},
             from.y <= row + 0.5 && row + 0.5 < to.y ? winding : 0});
    }
}

} // namespace

Footprint::Footprint(const Outline& outline, const glm::dmat2& cellsFromChart) {
    Box<dvec2> bounds;
    for (const auto& [from, to] : outline)
        bounds.add(cellsFromChart * from);
    low = bounds.low;
    size = ivec2(bounds.size()) + 1;

    std::vector<Passage> passages;
    for (const auto& [from, to] : outline)
        addPassages(cellsFromChart * from - low, cellsFromChart * to - low, passages);
    std::ranges::sort(passages, {},
                      [](const Passage& passage) { return int64_t{passage.cells.row} << 32 | passage.cells.begin; });
    int winding = 0;
    for (const auto& [cells, crossing] : passages) {
        if (!spans.empty() && spans.back().row == cells.row && (winding != 0 || cells.begin <= spans.back().end))
            spans.back().end = std::max(spans.back().end, cells.end);
        else
            spans.push_back(cells);
        winding += crossing;
    }

    double cellCount = 0;
    for (const Span& span : spans) {
        cellCount += span.end - span.begin;
        meanRow += (span.row + 0.5) * (span.end - span.begin);
    }
    meanRow /= cellCount;
    std::ranges::sort(spans, {},
                      [](const Span& span) { return std::tuple(span.begin - span.end, span.row, span.begin); });
}

void Footprint::turnHalfRound() {
    for (Span& span : spans)
        span = {size.y - 1 - span.row, size.x - span.end, size.x - span.begin};
    low = -low - dvec2(size);
    meanRow = size.y - meanRow;
}

int Board::nextFit(const Span& span, int x, int y) const {
    if (y + span.row >= std::ssize(m_rows))
        return x;
    const Row& row = m_rows[y + span.row];
    const int length = span.end - span.begin;
    if (row.widestGap < length)
        return m_width;
    const auto first = std::ranges::lower_bound(row.gaps, x + span.end, {}, [](ivec2 gap) { return gap.y; });
    const auto gap = std::find_if(first, row.gaps.end(), [&](ivec2 free) { return free.y - free.x >= length; });
    return gap == row.gaps.end() ? m_width : std::max(x, gap->x - span.begin);
}

std::optional<ivec2> Board::findRoom(const Footprint& footprint, int firstRow, int endRow) const {
    if (footprint.size.x > m_width)
        return std::nullopt;
    // A span that was just in the way is likely to be so again, so it moves to the front.
    std::vector<Span> spans = footprint.spans;
    for (int y = firstRow; y < endRow; ++y) {
        auto span = spans.begin();
        for (int x = 0; x + footprint.size.x <= m_width;) {
            if (const int fit = nextFit(*span, x, y); fit != x) {
                x = fit;
                std::rotate(spans.begin(), span, span + 1);
                span = spans.begin();
            } else if (++span == spans.end()) {
                return ivec2(x, y);
            }
        }
    }
    return std::nullopt;
}

void Board::take(const Footprint& footprint, ivec2 place) {
    const size_t height = place.y + footprint.size.y + m_gutter;
    m_rows.resize(std::max(height, m_rows.size()), {{{0, m_width}}, m_width});
    for (const Span& span : footprint.spans) {
        for (int row = std::max(0, place.y + span.row - m_gutter); row <= place.y + span.row + m_gutter; ++row)
            take({row, place.x + span.begin - m_gutter, place.x + span.end + m_gutter});
    }
}

void Board::take(const Span& span) {
    auto& [gaps, widestGap] = m_rows[span.row];
    const auto first = std::ranges::upper_bound(gaps, span.begin, {}, [](ivec2 gap) { return gap.y; });
    const auto last = std::find_if(first, gaps.end(), [&](ivec2 gap) { return gap.x >= span.end; });
    if (first == last)
        return;
    const ivec2 before(first->x, span.begin);
    const ivec2 after(span.end, (last - 1)->y);
    auto place = gaps.erase(first, last);
    for (const ivec2 rest : {after, before}) {
        if (rest.x < rest.y)
            place = gaps.insert(place, rest);
    }
    widestGap = 0;
    for (const ivec2 gap : gaps)
        widestGap = std::max(widestGap, gap.y - gap.x);
}

} // namespace spolvero::atlas
