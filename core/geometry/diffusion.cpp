#include "geometry/diffusion.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace spolvero {
namespace {

constexpr int sweepsPerLevel = 12;
constexpr uint32_t ungrouped = ~0U;

class Graph {
public:
    /// `forEachEdge` is called twice, and must give each edge in both directions.
    template <class ForEachEdge>
    Graph(size_t nodes, const ForEachEdge& forEachEdge) : m_starts(nodes + 1) {
        forEachEdge([&](uint32_t from, uint32_t) { ++m_starts[from + 1]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_neighbours.resize(m_starts.back());
        m_ends = m_starts;
        forEachEdge([&](uint32_t from, uint32_t to) { m_neighbours[m_ends[from]++] = to; });
        for (size_t node = 0; node < nodes; ++node) {
            const auto first = m_neighbours.begin() + m_starts[node];
            const auto end = m_neighbours.begin() + m_ends[node];
            std::sort(first, end);
            m_ends[node] = std::unique(first, end) - m_neighbours.begin();
        }
    }

    size_t size() const { return m_starts.size() - 1; }
    bool hasEdges() const { return !m_neighbours.empty(); }
    std::span<const uint32_t> around(size_t node) const {
        return std::span(m_neighbours).subspan(m_starts[node], m_ends[node] - m_starts[node]);
    }

private:
    std::vector<uint32_t> m_starts;
    std::vector<uint32_t> m_ends;
    std::vector<uint32_t> m_neighbours;
};

/// Joins each node with some of its neighbours, so that the next level has at most half as many.
std::pair<std::vector<uint32_t>, uint32_t> groupsOf(const Graph& graph) {
    std::vector<uint32_t> groups(graph.size(), ungrouped);
    uint32_t count = 0;
    for (size_t node = 0; node < graph.size(); ++node) {
        if (groups[node] != ungrouped)
            continue;
        const std::span<const uint32_t> around = graph.around(node);
        const bool allTaken =
            !around.empty() && std::ranges::none_of(around, [&](uint32_t other) { return groups[other] == ungrouped; });
        groups[node] = allTaken ? groups[around.front()] : count++;
        for (const uint32_t other : around) {
            if (groups[other] == ungrouped)
                groups[other] = groups[node];
        }
    }
    return {std::move(groups), count};
}

/// Solves a coarser graph first, since smoothing alone carries a value only one edge per sweep.
std::vector<vec3> solve(const Graph& graph, const std::vector<vec4>& known, vec3 fallback) {
    std::vector<vec3> values(graph.size(), fallback);
    if (graph.hasEdges()) {
        const auto grouped = groupsOf(graph);
        const std::vector<uint32_t>& groups = grouped.first;
        std::vector<vec4> groupsKnown(grouped.second, vec4(0));
        for (size_t node = 0; node < graph.size(); ++node)
            groupsKnown[groups[node]] += known[node];
        const Graph coarser(grouped.second, [&](const auto& add) {
            for (size_t node = 0; node < graph.size(); ++node) {
                for (const uint32_t other : graph.around(node)) {
                    if (groups[node] != groups[other])
                        add(groups[node], groups[other]);
                }
            }
        });
        const std::vector<vec3> ofGroups = solve(coarser, groupsKnown, fallback);
        for (size_t node = 0; node < graph.size(); ++node)
            values[node] = ofGroups[groups[node]];
    }
    for (int sweep = 0; sweep < sweepsPerLevel; ++sweep) {
        for (size_t node = 0; node < graph.size(); ++node) {
            vec4 sum = known[node];
            if (sum.w < 1) {
                const float share = (1 - sum.w) / static_cast<float>(graph.around(node).size());
                for (const uint32_t other : graph.around(node))
                    sum += vec4(values[other], 1) * share;
            }
            if (sum.w > 0)
                values[node] = vec3(sum) / sum.w;
        }
    }
    return values;
}

} // namespace

std::vector<vec3> diffused(const Mesh& mesh, const std::vector<vec4>& known) {
    const Graph graph(mesh.positions.size(), [&](const auto& add) {
        for (const uvec3& triangle : mesh.triangles) {
            for (int k = 0; k < 3; ++k) {
                if (const uint32_t next = triangle[(k + 1) % 3]; next != triangle[k]) {
                    add(triangle[k], next);
                    add(next, triangle[k]);
                }
            }
        }
    });
    dvec4 total(0);
    for (const vec4& value : known)
        total += value;
    return solve(graph, known, total.w > 0 ? vec3(total / total.w) : vec3(0));
}

} // namespace spolvero
