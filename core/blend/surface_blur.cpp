#include "blend/surface_blur.h"

#include "base/parallel.h"

#include <unordered_map>

namespace spolvero {
namespace {

uint64_t keyOf(glm::ivec3 node) {
    const glm::u64vec3 bits = node & 0x1FFFFF;
    return bits.x | bits.y << 21 | bits.z << 42;
}

} // namespace

SurfaceBlur::SurfaceBlur(const Survey& survey, float cellSize) : m_survey(survey) {
    std::unordered_map<uint64_t, uint32_t> cells;
    std::unordered_map<uint64_t, uint32_t> nodes;
    m_places.reserve(survey.sampleCount());
    for (const SurfacePoint& point : survey.samples().points) {
        const vec3 at = glm::clamp(point.position / cellSize, -1e9F, 1e9F);
        const glm::ivec3 corner = glm::floor(at);
        const auto [cell, isNew] = cells.try_emplace(keyOf(corner), cells.size());
        m_places.push_back({cell->second, at - vec3(corner)});
        if (!isNew)
            continue;
        std::array<uint32_t, 8>& ofCell = m_nodesOfCells.emplace_back();
        for (int k = 0; k < 8; ++k)
            ofCell[k] =
                nodes.try_emplace(keyOf(corner + glm::ivec3(k & 1, k >> 1 & 1, k >> 2)), nodes.size()).first->second;
    }
    m_nodeCount = nodes.size();
}

template <class Visit>
void SurfaceBlur::forEachNode(size_t observation, const Visit& visit) const {
    const Place& place = m_places[m_survey.observations()[observation].sample];
    const std::array shares{1.0F - place.inCell, place.inCell};
    for (int k = 0; k < 8; ++k)
        visit(m_nodesOfCells[place.cell][k], shares[k & 1].x * shares[k >> 1 & 1].y * shares[k >> 2].z);
}

void SurfaceBlur::apply(const std::function<vec4(size_t)>& source,
                        const std::function<void(size_t, vec3)>& take) const {
    parallelFor(m_survey.photoCount(), [&](size_t photo) {
        std::vector<vec4> nodes(m_nodeCount, vec4(0));
        for (size_t i = m_survey.firstOf(photo); i < m_survey.endOf(photo); ++i) {
            const vec4 value = source(i);
            const vec4 weighted(vec3(value) * value.w, value.w);
            forEachNode(i, [&](uint32_t node, float share) { nodes[node] += weighted * share; });
        }
        for (size_t i = m_survey.firstOf(photo); i < m_survey.endOf(photo); ++i) {
            vec4 sum(0);
            forEachNode(i, [&](uint32_t node, float share) { sum += nodes[node] * share; });
            take(i, sum.w > 0 ? vec3(sum) / sum.w : vec3(0));
        }
    });
}

} // namespace spolvero
