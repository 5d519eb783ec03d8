#include "geometry/unwrap/joining.h"

#include "base/parallel.h"
#include "geometry/unwrap/flattening.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace spolvero::atlas {
namespace {

constexpr size_t mostTrianglesInTrial = 3000;
constexpr size_t mostTrianglesTried = 150'000;
constexpr double leastContact = 0.2;
constexpr double mostStretch = 0.06;
constexpr double leastScale = 0.5;

using ChartPair = std::pair<uint32_t, uint32_t>;

std::optional<Patch> tryJoining(const Patch& surface, const Patch& a, const Patch& b) {
    Patch both;
    std::ranges::merge(a.sources, b.sources, std::back_inserter(both.sources));
    for (const uint32_t source : both.sources) {
        const size_t triangle = surface.triangleOf(source);
        both.triangles.push_back(uvec3(0, 1, 2) + static_cast<uint32_t>(both.positions.size()));
        for (size_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            both.positions.push_back(surface.positions[surface.start(edge)]);
            const uint32_t other = surface.across[edge];
            const bool isInside = other != none && std::ranges::binary_search(both.sources, surface.sources[other / 3]);
            both.across.push_back(isInside ? 3 * both.triangleOf(surface.sources[other / 3]) + other % 3 : none);
        }
    }
    Patch joined = std::move(split(both, Labels(both.size())).front());
    const Distortion distortion = flatten(joined);
    if (distortion.stretch <= mostStretch && distortion.leastScale >= leastScale &&
        !anyMarked(overlapsAtBorder(joined)))
        return joined;
    return std::nullopt;
}

/// Neighbours that are small enough to try, those that share most of an outline first.
std::vector<ChartPair> candidates(const Patch& surface, const std::vector<Patch>& charts) {
    std::vector<uint32_t> chartOf(surface.sources.back() + 1, none);
    for (uint32_t chart = 0; chart < charts.size(); ++chart) {
        for (const uint32_t source : charts[chart].sources)
            chartOf[source] = chart;
    }
    std::vector<double> perimeters(charts.size());
    std::map<ChartPair, double> borders;
    for (size_t edge = 0; edge < surface.across.size(); ++edge) {
        const uint32_t mine = chartOf[surface.sources[edge / 3]];
        const uint32_t theirs =
            surface.across[edge] == none ? none : chartOf[surface.sources[surface.across[edge] / 3]];
        if (mine == none || mine == theirs)
            continue;
        const double length = glm::length(surface.edgeVector(edge));
        perimeters[mine] += length;
        if (theirs < mine && charts[mine].size() + charts[theirs].size() <= mostTrianglesInTrial)
            borders[{theirs, mine}] += length;
    }
    std::multimap<double, ChartPair, std::greater<>> byContact;
    for (const auto& [pair, length] : borders) {
        if (const double contact = length / std::min(perimeters[pair.first], perimeters[pair.second]);
            contact >= leastContact)
            byContact.emplace(contact, pair);
    }
    std::vector<ChartPair> pairs(byContact.size());
    std::ranges::transform(byContact, pairs.begin(), [](const auto& entry) { return entry.second; });
    return pairs;
}

} // namespace

void joinSmallCharts(const Patch& surface, std::vector<Patch>& charts, const Progress& progress) {
    constexpr int mostRounds = 30;
    // A joined chart is added at the end and its halves are emptied, so a pair of places always means the same pair.
    std::set<ChartPair> tried;
    size_t trianglesTried = 0;
    for (int round = 0; round < mostRounds && charts.size() > 1; ++round) {
        progress.report(static_cast<double>(round) / mostRounds);
        std::vector<bool> busy(charts.size());
        std::vector<ChartPair> trials;
        for (const auto& [a, b] : candidates(surface, charts)) {
            if (!busy[a] && !busy[b] && trianglesTried < mostTrianglesTried && tried.emplace(a, b).second) {
                busy[a] = busy[b] = true;
                trianglesTried += charts[a].size() + charts[b].size();
                trials.emplace_back(a, b);
            }
        }
        if (trials.empty())
            break;
        std::vector<std::optional<Patch>> results(trials.size());
        parallelFor(trials.size(), [&](size_t i) {
            results[i] = tryJoining(surface, charts[trials[i].first], charts[trials[i].second]);
        });
        for (size_t i = 0; i < trials.size(); ++i) {
            if (std::optional<Patch>& joined = results[i]) {
                charts[trials[i].first] = charts[trials[i].second] = {};
                charts.push_back(std::move(*joined));
            }
        }
    }
    std::erase_if(charts, [](const Patch& chart) { return chart.size() == 0; });
}

} // namespace spolvero::atlas
