#include "rays/curvature.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr float cellsPerRadius = 2;
constexpr int cellsPerBlock = 4; // so a ball reaches into two blocks along each axis
constexpr int bitsWithinBlock = 9;
constexpr float samplesPerRadius = 5;
constexpr double mostCells = 1.5e6;
constexpr float leastRadius = 1e-4F; // of the model's size

uint64_t keyOfBlock(glm::ivec3 block) {
    return static_cast<uint64_t>(block.x) << 36 | static_cast<uint64_t>(block.y) << 18 | static_cast<uint64_t>(block.z);
}

/// Visits spots about `spacing` apart, each with its share of the triangle. They stand in columns on its longest edge,
/// so that a sliver gets only one row.
template <class Visit>
void spreadOver(const Mesh& mesh, uint32_t triangle, float spacing, const Visit& visit) {
    const auto edge = [&](int k) { return mesh.corner(triangle, (k + 1) % 3) - mesh.corner(triangle, k); };
    const int base = std::ranges::max({0, 1, 2}, {}, [&](int k) { return glm::dot(edge(k), edge(k)); });
    const float length = glm::length(edge(base));
    if (length <= spacing)
        return visit({triangle, vec3(1.0F / 3)}, 1.0F);
    const float apex = glm::clamp(-glm::dot(edge((base + 2) % 3), edge(base)) / (length * length), 0.0F, 1.0F);
    const float height = 2 * static_cast<float>(glm::length(mesh.areaVector(triangle))) / length;
    const int columns = static_cast<int>(std::ceil(length / spacing));
    for (int column = 0; column < columns; ++column) {
        const float along = (column + 0.5F) / columns;
        const float top = along < apex ? along / apex : (1 - along) / (1 - apex);
        const int rows = static_cast<int>(top * height / spacing) + 1;
        for (int row = 0; row < rows; ++row) {
            const float up = top * (row + 0.5F) / rows;
            vec3 weights;
            weights[(base + 2) % 3] = up;
            weights[(base + 1) % 3] = along - up * apex;
            weights[base] = 1 - up - weights[(base + 1) % 3];
            visit({triangle, weights}, 2 * top / static_cast<float>(columns * rows));
        }
    }
}

} // namespace

Curvature::Curvature(const ShadedSurface& surface, float radius, const Progress& progress)
    : m_radius(std::max({radius, leastRadius * surface.size(), std::numeric_limits<float>::min(),
                         cellsPerRadius * static_cast<float>(std::sqrt(surface.area() / mostCells))})),
      m_corner(surface.bounds().low - 2 * m_radius) {
    const Mesh& mesh = surface.mesh();
    std::unordered_map<uint64_t, Patch> sums;
    for (uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (triangle % 256 == 0)
            progress.report(static_cast<double>(triangle) / mesh.triangles.size());
        // In units of the radius, so that no model is too large or too small for floats.
        const auto area = static_cast<float>(glm::length(mesh.areaVector(triangle)) / m_radius / m_radius);
        spreadOver(mesh, triangle, m_radius / samplesPerRadius, [&](SurfaceSpot spot, float share) {
            const ShadedPoint point = surface.at(spot);
            if (!(area * share > 0))
                return;
            Patch& patch = sums[keyOf(point)];
            patch.area += area * share;
            patch.position = glm::mix(patch.position, point.position, area * share / patch.area);
            patch.normal = glm::mix(patch.normal, point.normal, area * share / patch.area);
        });
    }
    std::vector<std::pair<uint64_t, Patch>> sorted(sums.begin(), sums.end());
    std::ranges::sort(sorted, {}, [](const auto& entry) { return entry.first; });
    m_patches.reserve(sorted.size());
    for (const auto& [key, patch] : sorted) {
        const Patch* added = &m_patches.emplace_back(patch);
        std::span<const Patch>& block = m_blocks[key >> bitsWithinBlock];
        block = {block.empty() ? added : block.data(), block.size() + 1};
    }
}

uint64_t Curvature::keyOf(const ShadedPoint& point) const {
    const glm::ivec3 cell = (point.position - m_corner) / m_radius * cellsPerRadius;
    const glm::ivec3 within = cell % cellsPerBlock;
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int k) { return std::abs(point.normal[k]); });
    const int facing = 2 * axis + (point.normal[axis] < 0);
    return keyOfBlock(cell / cellsPerBlock) << bitsWithinBlock | within.x << 7 | within.y << 5 | within.z << 3 | facing;
}

float Curvature::at(const ShadedPoint& point) const {
    const float perRadius = 1 / m_radius;
    const glm::ivec3 first = ((point.position - m_corner) * perRadius - 1.0F) * (cellsPerRadius / cellsPerBlock);
    float spread = 0;
    float extent = 0;
    for (int i = 0; i < 8; ++i) {
        const auto block = m_blocks.find(keyOfBlock(first + glm::ivec3(i & 1, i >> 1 & 1, i >> 2)));
        if (block == m_blocks.end())
            continue;
        for (const Patch& patch : block->second) {
            const vec3 away = (patch.position - point.position) * perRadius;
            const float squared = glm::dot(away, away);
            if (squared >= 1)
                continue;
            // The far side of a thin wall is no edge.
            const float sameSide = glm::clamp(1.5F + 2 * glm::dot(patch.normal, point.normal), 0.0F, 1.0F);
            const float weight = patch.area * sameSide * (1 - squared) * (1 - squared);
            spread += weight * glm::dot(patch.normal - point.normal, away);
            extent += weight * squared;
        }
    }
    return extent > 0 ? spread / extent * perRadius : 0;
}

} // namespace spolvero
