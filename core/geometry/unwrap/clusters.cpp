#include "geometry/unwrap/clusters.h"

#include "geometry/disjoint_sets.h"

#include <algorithm>
#include <tuple>

namespace spolvero::atlas {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
/// Shapes below this share of the area count as roughness.
constexpr double detailShare = 0.001;
/// Clusters that share less of the shorter outline would make a chart with limbs, which packs badly.
constexpr double leastContact = 0.12;
/// Makes small clusters merge first where the surface is flat.
constexpr double sizeWeight = 0.04;

double cosineBetween(dvec3 a, dvec3 b) {
    const double lengths = glm::length(a) * glm::length(b);
    return lengths > 0 ? glm::dot(a, b) / lengths : 1;
}

void combineParallelLinks(std::vector<Link>& links) {
    std::ranges::sort(links, {}, [](const Link& link) { return uint64_t{link.a} << 32 | link.b; });
    size_t count = 0;
    for (const Link& link : links) {
        if (count > 0 && links[count - 1].a == link.a && links[count - 1].b == link.b) {
            links[count - 1].length += link.length;
            links[count - 1].seamCost += link.seamCost;
        } else if (link.a != link.b) {
            links[count++] = link;
        }
    }
    links.resize(count);
}

ClusterLevel triangleLevel(const Patch& patch) {
    ClusterLevel level;
    for (size_t triangle = 0; triangle < patch.size(); ++triangle) {
        const dvec3 areaVector = patch.areaVector(triangle);
        level.clusters.push_back({areaVector, glm::length(areaVector), 0});
    }
    for (uint32_t edge = 0; edge < patch.across.size(); ++edge) {
        const double length = glm::length(patch.edgeVector(edge));
        Cluster& cluster = level.clusters[edge / 3];
        cluster.perimeter += length;
        if (const uint32_t other = patch.across[edge]; other != none && other > edge) {
            const double smoothness =
                std::max(0.0, cosineBetween(cluster.areaVector, level.clusters[other / 3].areaVector));
            level.links.push_back({edge / 3, other / 3, static_cast<float>(length),
                                   static_cast<float>(length * (0.3 + 0.7 * smoothness * smoothness))});
        }
    }
    return level;
}

struct MergeRules {
    ClusterLimits limits;
    double detailArea;

    Cluster merged(const Cluster& a, const Cluster& b, const Link& link) const {
        const dvec3 areaVector = a.areaVector + b.areaVector;
        return {areaVector, a.area + b.area < detailArea ? glm::length(areaVector) : a.area + b.area,
                a.perimeter + b.perimeter - 2.0 * link.length};
    }

    /// The area that merging would turn away from the mean direction, and more for a short common border.
    double cost(const Cluster& a, const Cluster& b, const Link& link) const {
        const Cluster both = merged(a, b, link);
        const double shown = glm::length(both.areaVector);
        const double contact = link.length / std::max<double>(link.length, std::min(a.perimeter, b.perimeter));
        const bool fits = shown >= limits.flatness * both.area && contact >= leastContact &&
                          cosineBetween(a.areaVector, b.areaVector) >= limits.cosine;
        const double smaller = std::min(a.area, b.area);
        if (!(fits || smaller < detailArea) || !(contact > 0))
            return never;
        return (glm::length(a.areaVector) + glm::length(b.areaVector) - shown + sizeWeight * smaller) / contact;
    }
};

/// Merges across the cheapest links, and gives each cluster's new place; or nothing when none may merge.
std::vector<uint32_t> mergeCheapest(ClusterLevel& level, const MergeRules& rules) {
    std::vector<Cluster>& clusters = level.clusters;
    std::vector<std::pair<double, uint32_t>> offers;
    for (uint32_t i = 0; i < level.links.size(); ++i) {
        const Link& link = level.links[i];
        if (const double cost = rules.cost(clusters[link.a], clusters[link.b], link); cost < never)
            offers.emplace_back(cost, i);
    }
    if (offers.empty())
        return {};
    // The last merges shape the charts, so they are taken a few at a time.
    const auto dearest = offers.begin() + offers.size() / (offers.size() > 10'000 ? 2 : 8);
    std::nth_element(offers.begin(), dearest, offers.end());
    std::sort(offers.begin(), dearest);

    // A merge knows of one link only, so the new perimeters are summed afresh afterwards.
    std::vector<double> perimeters(clusters.size());
    std::ranges::transform(clusters, perimeters.begin(), &Cluster::perimeter);
    DisjointSets sets(clusters.size());
    for (auto offer = offers.begin(); offer <= dearest; ++offer) {
        const Link& link = level.links[offer->second];
        const auto [a, b] = std::minmax({sets.find(link.a), sets.find(link.b)});
        if (a != b && (offer == offers.begin() || rules.cost(clusters[a], clusters[b], link) <= dearest->first)) {
            clusters[a] = rules.merged(clusters[a], clusters[b], link);
            sets.join(a, b);
        }
    }

    std::vector<uint32_t> places(clusters.size());
    std::vector<Cluster> remaining;
    for (uint32_t i = 0; i < places.size(); ++i) {
        const uint32_t root = sets.find(i);
        places[i] = root == i ? remaining.size() : places[root];
        if (root == i)
            remaining.push_back(clusters[i]);
        remaining[places[i]].perimeter = (root == i ? 0 : remaining[places[i]].perimeter) + perimeters[i];
    }
    for (Link& link : level.links) {
        std::tie(link.a, link.b) = std::minmax({places[link.a], places[link.b]});
        if (link.a == link.b)
            remaining[link.a].perimeter -= 2.0 * link.length;
    }
    combineParallelLinks(level.links);
    clusters = std::move(remaining);
    return places;
}

} // namespace

std::vector<ClusterLevel> clusterLevels(const Patch& patch, const ClusterLimits& limits, const Progress& progress) {
    const MergeRules rules{limits, detailShare * patch.area()};
    std::vector<ClusterLevel> levels;
    levels.push_back(triangleLevel(patch));
    for (bool merging = true; merging;) {
        ClusterLevel coarser = levels.back();
        std::vector<uint32_t>& parents = levels.back().parents;
        parents.resize(coarser.clusters.size());
        std::ranges::iota(parents, 0U);
        while (merging && 2 * coarser.clusters.size() > parents.size()) {
            progress.report(1 - static_cast<double>(coarser.clusters.size()) / patch.size());
            const std::vector<uint32_t> places = mergeCheapest(coarser, rules);
            merging = !places.empty();
            if (merging)
                std::ranges::transform(parents, parents.begin(), [&](uint32_t parent) { return places[parent]; });
        }
        levels.push_back(std::move(coarser));
    }
    return levels;
}

} // namespace spolvero::atlas
