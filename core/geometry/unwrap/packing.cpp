#include "geometry/unwrap/packing.h"

#include "base/error.h"
#include "geometry/unwrap/footprint.h"

#include <algorithm>
#include <glm/trigonometric.hpp>
#include <map>
#include <numbers>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace spolvero::atlas {
namespace {

constexpr double wantedShare = 0.655;
constexpr int mostCuttingRounds = 6;
constexpr int mostScalesTried = 8;
/// Bilinear filtering reaches one texel beyond each of two charts.
constexpr int leastGutter = 2;

glm::dmat2 turnBy(double angle) {
    return {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)};
}

struct Item {
    Outline outline;
    dvec2 size; // of the bounds, the longer side first
    double area = 0;
    double perimeter = 0;
};

/// Turns a chart so that its bounds are the smallest, and lie flat.
Item straighten(Patch& chart) {
    const double unit = std::sqrt(chart.area());
    std::vector<cv::Point2f> border;
    for (size_t edge = 0; edge < chart.across.size(); ++edge) {
        if (chart.across[edge] == none) {
            const dvec2 point = (chart.uvs[chart.start(edge)] - chart.uvs.front()) / unit;
            border.emplace_back(point.x, point.y);
        }
    }
    const cv::RotatedRect least = cv::minAreaRect(border);
    const glm::dmat2 turn = turnBy(-glm::radians(least.angle + (least.size.width < least.size.height ? 90.0 : 0.0)));
    Box<dvec2> bounds;
    for (dvec2& uv : chart.uvs)
        bounds.add(uv = turn * uv);

    Item item{.size = bounds.size()};
    for (size_t edge = 0; edge < chart.across.size(); ++edge) {
        if (chart.across[edge] == none) {
            const auto& [from, to] =
                item.outline.emplace_back(std::array{chart.uvs[chart.start(edge)], chart.uvs[chart.end(edge)]});
            item.area += cross(from - bounds.low, to - bounds.low) / 2;
            item.perimeter += glm::distance(from, to);
        }
    }
    return item;
}

/// The cells in which charts are placed. Half a gutter stays free along each edge, since textures wrap.
struct Grid {
    int side;
    int gutter;

    int room() const { return side - gutter; }
};

/// Gutters are 1/512 of the texture, and narrower where many small charts would leave it mostly gutter.
Grid gridFor(const std::vector<Item>& items, int textureSide) {
    double area = 0;
    double perimeter = 0;
    for (const Item& item : items) {
        area += item.area;
        perimeter += item.perimeter;
    }
    const auto gutterShare = [&](const Grid& grid) {
        const double gap = (grid.gutter + 1.0) / grid.side;
        return gap * perimeter / (2 * std::sqrt(area)) + gap * gap * items.size();
    };
    const auto gridOf = [&](int mostCells, int gutter) {
        const int side = std::min(textureSide, mostCells);
        return Grid{side, std::max(gutter * side / mostCells, (leastGutter * side + textureSide - 1) / textureSide)};
    };
    Grid grid = gridOf(1024, 2);
    for (int cells = 2048; gutterShare(grid) > 0.15 && cells <= 8192; cells *= 2)
        grid = gridOf(cells, 1);
    return grid;
}

struct Placement {
    glm::dmat2 cellsFromChart;
    dvec2 offset;
};

struct Layout {
    std::vector<Placement> placements;
    int height = 0;
    double usedShare = 0;
};

struct Berth {
    glm::dmat2 cellsFromChart;
    Footprint footprint;
    ivec2 place;
};

/// The turn and place in which a chart comes to lie lowest, judged by both its middle and its top.
std::optional<Berth> lowestBerth(const Board& board, const Item& item, double scale, int turns, int firstRow) {
    std::optional<Berth> best;
    double bestLevel = 1e9;
    for (int turn = 0; turn < turns / 2; ++turn) {
        const glm::dmat2 cellsFromChart = turnBy(2 * std::numbers::pi * turn / turns) * scale;
        Footprint footprint(item.outline, cellsFromChart);
        for (const double sign : {1, -1}) {
            const double rise = (footprint.meanRow + footprint.size.y) / 2;
            const int endRow = static_cast<int>(std::ceil(bestLevel - rise - 0.25));
            if (const std::optional<ivec2> place = board.findRoom(footprint, firstRow, endRow)) {
                best = {cellsFromChart * sign, footprint, *place};
                bestLevel = place->y + rise;
            }
            footprint.turnHalfRound();
        }
    }
    return best;
}

Layout layOut(const std::vector<Item>& items, const std::vector<uint32_t>& order, const Grid& grid, double scale) {
    constexpr double largeShare = 0.002;
    Layout layout{std::vector<Placement>(items.size())};
    Board board(grid.room(), grid.gutter);
    // Small charts of one size are much alike: where one found no room, the next need not look.
    std::map<std::pair<int, int>, int> firstRows;
    for (const uint32_t index : order) {
        const Item& item = items[index];
        const double share = item.area * scale * scale / grid.side / grid.side;
        const bool isIrregular = item.area < 0.9 * item.size.x * item.size.y;
        const int turns = share > largeShare && isIrregular ? 16 : 4;
        const auto sizeClass = [&](double length) { return static_cast<int>(3 * std::log2(1 + length * scale)); };
        int& firstRow = firstRows[{sizeClass(item.size.x), sizeClass(item.size.y)}];
        const std::optional<Berth> berth = lowestBerth(board, item, scale, turns, share > largeShare ? 0 : firstRow);
        if (!berth)
            return {.height = 2 * grid.side};
        board.take(berth->footprint, berth->place);
        firstRow = berth->place.y;
        layout.placements[index] = {berth->cellsFromChart,
                                    dvec2(berth->place) - berth->footprint.low + grid.gutter / 2.0};
        layout.height = std::max(layout.height, berth->place.y + berth->footprint.size.y);
        layout.usedShare += share;
    }
    return layout;
}

/// The layout at the largest scale that was found to fit. It has no placements if none did.
Layout tightestLayout(const std::vector<Item>& items, const Grid& grid, const Progress& progress) {
    std::vector<uint32_t> order(items.size());
    std::ranges::iota(order, 0U);
    std::ranges::stable_sort(order, std::greater(),
                             [&](uint32_t i) { return items[i].size.x * (items[i].size.x / 8 + items[i].size.y); });
    double area = 0;
    double longest = 0;
    for (const Item& item : items) {
        area += item.area;
        longest = std::max(longest, item.size.x);
    }

    double fits = 0;
    double tooLarge = std::min(grid.room() / std::sqrt(area), (grid.room() - 0.01) / longest);
    double scale = std::min(tooLarge, grid.room() * std::sqrt(0.72 / area));
    Layout tightest;
    const int mostTries = 3 * mostScalesTried;
    // With many charts each try is slow, but the guesses are good.
    const int enoughTries = items.size() > 1000 ? 3 : mostScalesTried;
    for (int tries = 0; tries < (fits > 0 ? enoughTries : mostTries) && fits < 0.997 * tooLarge; ++tries) {
        progress.report(std::min(1.0, static_cast<double>(tries) / enoughTries));
        Layout layout = layOut(items, order, grid, scale);
        const double guess = scale * std::sqrt(static_cast<double>(grid.room()) / layout.height);
        if (layout.height <= grid.room()) {
            fits = scale;
            tightest = std::move(layout);
        } else {
            tooLarge = scale;
        }
        const double margin = (tooLarge - fits) / 4;
        scale =
            fits > 0 ? std::clamp(guess, fits + margin, tooLarge - margin) : guess * std::pow(0.99, 1 + tries * tries);
    }
    return tightest;
}

/// Halves the charts that are hardest to place. False if all that can be cut are small, and would only gain gutter.
bool cutLargest(std::vector<Patch>& charts, const std::vector<Item>& items) {
    const auto bulk = [&](size_t i) {
        return charts[i].size() > 1 ? items[i].size.x * (items[i].size.x + items[i].size.y) - items[i].area : 0;
    };
    double largest = 0;
    double area = 0;
    for (size_t i = 0; i < charts.size(); ++i) {
        largest = std::max(largest, bulk(i));
        area += items[i].area;
    }
    if (largest < 0.01 * area)
        return false;
    std::vector<Patch> result;
    for (size_t i = 0; i < charts.size(); ++i) {
        if (bulk(i) > 0.4 * largest)
            std::ranges::move(bisected(charts[i]), std::back_inserter(result));
        else
            result.push_back(std::move(charts[i]));
    }
    std::erase_if(result, [](const Patch& chart) { return chart.area() == 0; });
    charts = std::move(result);
    return true;
}

} // namespace

Packing pack(std::vector<Patch>& charts, int textureSide, const Progress& progress) {
    Packing best;
    std::vector<Patch> trial = charts;
    const size_t mostCharts = 2 * charts.size() + 64;
    for (int round = 0; round <= mostCuttingRounds && trial.size() <= mostCharts; ++round) {
        std::vector<Item> items(trial.size());
        std::ranges::transform(trial, items.begin(), straighten);
        const Grid grid = gridFor(items, textureSide);
        const size_t cellsAcross = grid.side / (grid.gutter + 1);
        if (items.size() > cellsAcross * cellsAcross)
            break;
        const Layout layout =
            tightestLayout(items, grid, progress.step(1 - std::pow(0.5, round), 1 - std::pow(0.5, round + 1)));
        // More seams have to earn their place.
        if (layout.usedShare > 1.02 * best.usedShare || layout.usedShare >= wantedShare) {
            best = {layout.usedShare, static_cast<double>(grid.gutter) * textureSide / grid.side};
            charts = trial;
            for (size_t i = 0; i < charts.size(); ++i) {
                for (dvec2& uv : charts[i].uvs)
                    uv = (layout.placements[i].cellsFromChart * uv + layout.placements[i].offset) /
                         static_cast<double>(grid.side);
            }
        }
        if (best.usedShare >= wantedShare || best.usedShare == 0 || !cutLargest(trial, items))
            break;
    }
    if (best.usedShare == 0) {
        throw Error(
            translate(
                "Unwrap",
                "The mesh unwraps into %1 pieces, too many for a texture %2 texels wide. Choose a larger texture.")
                .arg(charts.size())
                .arg(textureSide));
    }
    return best;
}

} // namespace spolvero::atlas
