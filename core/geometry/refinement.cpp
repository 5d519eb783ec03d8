#include "geometry/refinement.h"

#include "geometry/welding.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace spolvero {
namespace {

float longestEdgeFor(const Mesh& mesh, size_t triangles) {
    double area = 0;
    double squaredEdges = 0;
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        area += glm::length(mesh.areaVector(triangle));
        const dvec3 first = mesh.corner(triangle, 0);
        squaredEdges += std::pow(glm::distance(first, dvec3(mesh.corner(triangle, 1))) +
                                     glm::distance(first, dvec3(mesh.corner(triangle, 2))),
                                 2);
    }
    // Slivers split into far more pieces than their area says.
    return static_cast<float>(std::sqrt(std::max(8 * area, squaredEdges / 16) / static_cast<double>(triangles)));
}

class Refiner {
public:
    Refiner(Mesh& result, float longestEdge) : m_result(result), m_longestEdge(longestEdge) {}

    /// Whether an edge is halved depends on that edge alone, so neighbours end up with the same vertices.
    void add(uvec3 vertices, std::array<vec2, 3> uvs) {
        const auto lengthOf = [&](int k) {
            return glm::distance(m_result.positions[vertices[k]], m_result.positions[vertices[(k + 1) % 3]]);
        };
        const int start = std::max({0, 1, 2}, [&](int a, int b) { return lengthOf(a) < lengthOf(b); });
        const int end = (start + 1) % 3;
        if (!(lengthOf(start) > m_longestEdge)) {
            m_result.triangles.push_back(vertices);
            m_result.uvs.append_range(uvs);
            return;
        }
        const uint32_t middle = middleOf(vertices[start], vertices[end]);
        for (const int replaced : {end, start}) {
            uvec3 half = vertices;
            std::array<vec2, 3> halfUvs = uvs;
            half[replaced] = middle;
            halfUvs[replaced] = (uvs[start] + uvs[end]) / 2.0F;
            add(half, halfUvs);
        }
    }

private:
    uint32_t middleOf(uint32_t a, uint32_t b) {
        const auto [found, isNew] =
            m_middles.try_emplace(uint64_t{std::min(a, b)} << 32 | std::max(a, b), m_result.positions.size());
        if (isNew)
            m_result.positions.push_back((m_result.positions[a] + m_result.positions[b]) / 2.0F);
        return found->second;
    }

    Mesh& m_result;
    float m_longestEdge;
    std::unordered_map<uint64_t, uint32_t> m_middles;
};

} // namespace

Mesh weldedAndRefined(const Mesh& mesh, size_t triangles) {
    const std::vector<uint32_t> welded = firstEqual(mesh.positions);
    Mesh result{.origin = mesh.origin, .positions = mesh.positions};
    // Floats cannot halve an edge much below this.
    const float finest = 1e-5F * (glm::length(mesh.bounds().low) + glm::length(mesh.bounds().high));
    Refiner refiner(result, std::max(longestEdgeFor(mesh, triangles), finest));
    for (Part part : mesh.parts) {
        if (!part.hasUvs)
            continue;
        const auto first = static_cast<uint32_t>(result.triangles.size());
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            const uvec3 vertices = mesh.triangles[triangle];
            const vec2* uv = &mesh.uvs[3 * triangle];
            refiner.add({welded[vertices.x], welded[vertices.y], welded[vertices.z]}, {uv[0], uv[1], uv[2]});
        }
        part.firstTriangle = first;
        part.triangleCount = result.triangles.size() - first;
        result.parts.push_back(std::move(part));
    }
    return result;
}

} // namespace spolvero
