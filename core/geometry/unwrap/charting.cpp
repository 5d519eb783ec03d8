#include "geometry/unwrap/charting.h"

#include "base/parallel.h"
#include "geometry/unwrap/clusters.h"
#include "geometry/unwrap/flattening.h"

#include <algorithm>
#include <atomic>
#include <optional>

namespace spolvero::atlas {
namespace {

/// For a piece's first cut, and for each time that it then fails to flatten. After the last it is cut in half.
constexpr std::array<ClusterLimits, 3> limitsByFailures{{{0.72, 0.2}, {0.85, 0.6}, {0.93, 0.8}}};
constexpr double mostStretch = 0.1;
/// A chart may shed this share of its area to be rid of folds and overlaps.
constexpr double mostShed = 0.1;
constexpr int mostSheddings = 8;
/// Sparse factorisation grows faster than the chart.
constexpr size_t mostTrianglesInChart = 150'000;

struct Piece {
    Patch patch;
    size_t failures = 0;
};

struct Outcome {
    std::optional<Patch> chart;
    std::vector<Piece> pieces; // still to flatten
};

void addPieces(std::vector<Piece>& pieces, std::vector<Patch> patches, size_t failures) {
    for (Patch& patch : patches) {
        patch.uvs.clear();
        if (patch.size() > mostTrianglesInChart)
            addPieces(pieces, bisected(patch), failures);
        else if (patch.area() > 0)
            pieces.push_back({std::move(patch), failures});
    }
}

std::vector<Patch> segmented(const Patch& patch, size_t failures, const Progress& progress) {
    return split(patch, labelsWithShortSeams(clusterLevels(patch, limitsByFailures[failures], progress)));
}

/// Takes in the triangles that touch the marked ones, so that scattered faults come away as one piece.
Labels widened(const Patch& patch, const Labels& marked) {
    std::vector<bool> touched(patch.positions.size());
    for (size_t corner = 0; corner < patch.across.size(); ++corner) {
        if (marked[corner / 3] != 0)
            touched[patch.start(corner)] = true;
    }
    Labels wider(patch.size());
    std::ranges::transform(patch.triangles, wider.begin(), [&](uvec3 corners) {
        return touched[corners.x] || touched[corners.y] || touched[corners.z];
    });
    return wider;
}

/// The bulk of a flattened patch without its faults, unless they are too many.
std::optional<Patch> soundPart(Patch patch, Labels faults) {
    const double leastArea = (1 - mostShed) * patch.area();
    for (int round = 0; round < mostSheddings; ++round) {
        if (!anyMarked(faults))
            faults = overlapsAtBorder(patch);
        if (!anyMarked(faults))
            return patch;
        const Labels shed = widened(patch, faults);
        std::vector<Patch> parts = split(patch, shed);
        Patch& largest = *std::ranges::max_element(parts, {}, &Patch::area);
        const size_t first = patch.triangleOf(largest.sources.front());
        if (shed[first] != 0 || largest.area() < leastArea)
            break;
        patch = std::move(largest);
        faults.clear();
    }
    return std::nullopt;
}

Outcome flattenOrCut(Piece piece) {
    Patch& patch = piece.patch;
    Distortion distortion = flatten(patch);
    Outcome outcome;
    if (patch.size() == 1)
        return {std::move(patch)};
    // Stretch that outlasts several cuts is roughness, which more cuts would not cure.
    if (distortion.stretch <= mostStretch * (1 + 0.5 * piece.failures))
        outcome.chart = soundPart(patch, std::move(distortion.crushed));

    patch.uvs.clear();
    if (!outcome.chart) {
        std::vector<Patch> parts;
        if (piece.failures + 1 < limitsByFailures.size())
            parts = segmented(patch, piece.failures + 1, {});
        addPieces(outcome.pieces, parts.size() > 1 ? std::move(parts) : bisected(patch), piece.failures + 1);
    } else if (outcome.chart->size() < patch.size()) {
        const auto isKept = [&](uint32_t source) { return std::ranges::binary_search(outcome.chart->sources, source); };
        Labels kept(patch.size());
        std::ranges::transform(patch.sources, kept.begin(), isKept);
        std::vector<Patch> shed = split(patch, kept);
        std::erase_if(shed, [&](const Patch& part) { return isKept(part.sources.front()); });
        addPieces(outcome.pieces, std::move(shed), piece.failures);
    }
    return outcome;
}

std::vector<Piece> firstPieces(const Patch& surface, const Progress& progress) {
    const std::vector<Patch> shells = split(surface, Labels(surface.size()));
    const Patch* largest = shells.empty() ? nullptr : &*std::ranges::max_element(shells, {}, &Patch::size);
    std::vector<std::vector<Patch>> parts(shells.size());
    parallelFor(shells.size(),
                [&](size_t i) { parts[i] = segmented(shells[i], 0, &shells[i] == largest ? progress : Progress()); });
    std::vector<Piece> pieces;
    for (std::vector<Patch>& part : parts)
        addPieces(pieces, std::move(part), 0);
    return pieces;
}

} // namespace

std::vector<Patch> makeCharts(const Patch& surface, const Progress& progress) {
    constexpr double cuttingShare = 0.4;
    std::vector<Piece> pieces = firstPieces(surface, progress.step(0, cuttingShare));
    std::vector<Patch> charts;
    std::atomic<size_t> charted = 0;
    while (!pieces.empty()) {
        std::vector<Outcome> outcomes(pieces.size());
        parallelFor(pieces.size(), [&](size_t i) {
            progress.step(cuttingShare, 1).report(static_cast<double>(charted) / surface.size());
            outcomes[i] = flattenOrCut(std::move(pieces[i]));
            if (const std::optional<Patch>& chart = outcomes[i].chart)
                charted += chart->size();
        });
        pieces.clear();
        for (Outcome& outcome : outcomes) {
            if (outcome.chart)
                charts.push_back(std::move(*outcome.chart));
            std::ranges::move(outcome.pieces, std::back_inserter(pieces));
        }
    }
    return charts;
}

} // namespace spolvero::atlas
