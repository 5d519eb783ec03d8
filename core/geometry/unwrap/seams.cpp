#include "geometry/unwrap/clusters.h"

#include <algorithm>
#include <numeric>

namespace spolvero::atlas {
namespace {

constexpr int mostPasses = 8;
/// How much facing a chart's way counts against the length of seams, on a surface of unit area.
constexpr double facingWeight = 25;

struct Neighbour {
    uint32_t cluster;
    float seamCost;
};

class Neighbourhoods {
public:
    explicit Neighbourhoods(const ClusterLevel& level)
        : m_starts(level.clusters.size() + 1), m_neighbours(2 * level.links.size()) {
        for (const Link& link : level.links) {
            ++m_starts[link.a];
            ++m_starts[link.b];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const Link& link : level.links) {
            m_neighbours[--m_starts[link.a]] = {link.b, link.seamCost};
            m_neighbours[--m_starts[link.b]] = {link.a, link.seamCost};
        }
    }

    std::span<const Neighbour> of(size_t cluster) const {
        return {m_neighbours.begin() + m_starts[cluster], m_neighbours.begin() + m_starts[cluster + 1]};
    }

private:
    std::vector<uint32_t> m_starts;
    std::vector<Neighbour> m_neighbours;
};

/// Gives each cluster the label, among its neighbours', that spares the most seam and faces its way.
void relabel(const ClusterLevel& level, const std::vector<dvec3>& facings, Labels& labels) {
    const Neighbourhoods neighbourhoods(level);
    std::vector<double> spared(facings.size());
    bool changed = true;
    for (int pass = 0; pass < mostPasses && changed; ++pass) {
        changed = false;
        for (size_t cluster = 0; cluster < labels.size(); ++cluster) {
            const auto gain = [&](uint32_t label) {
                return spared[label] + glm::dot(level.clusters[cluster].areaVector, facings[label]);
            };
            for (const Neighbour& neighbour : neighbourhoods.of(cluster))
                spared[labels[neighbour.cluster]] += neighbour.seamCost;
            for (const Neighbour& neighbour : neighbourhoods.of(cluster)) {
                const uint32_t label = labels[neighbour.cluster];
                if (label != labels[cluster] && gain(label) > gain(labels[cluster])) {
                    labels[cluster] = label;
                    changed = true;
                }
            }
            for (const Neighbour& neighbour : neighbourhoods.of(cluster))
                spared[labels[neighbour.cluster]] = 0;
        }
    }
}

} // namespace

Labels labelsWithShortSeams(const std::vector<ClusterLevel>& levels) {
    const std::vector<Cluster>& charts = levels.back().clusters;
    double area = 0;
    for (const Cluster& chart : charts)
        area += chart.area;
    std::vector<dvec3> facings;
    for (const Cluster& chart : charts) {
        const double length = glm::length(chart.areaVector);
        facings.push_back(length > 0 ? chart.areaVector * (facingWeight / std::sqrt(area) / length) : dvec3(0));
    }

    Labels labels(charts.size());
    std::ranges::iota(labels, 0U);
    for (auto level = levels.rbegin() + 1; level != levels.rend(); ++level) {
        Labels finer(level->parents.size());
        std::ranges::transform(level->parents, finer.begin(), [&](uint32_t parent) { return labels[parent]; });
        labels = std::move(finer);
        relabel(*level, facings, labels);
    }
    return labels;
}

} // namespace spolvero::atlas
