#include "geometry/surface_samples.h"

#include <algorithm>
#include <numeric>

namespace spolvero {
namespace {

/// The place along a Z-shaped curve through a cube of 1024 cells a side.
uint32_t zOrder(vec3 share) {
    uvec3 bits = glm::clamp(share, 0.0F, 1.0F) * 1023.0F;
    bits = (bits | bits << 16U) & 0x030000FFU;
    bits = (bits | bits << 8U) & 0x0300F00FU;
    bits = (bits | bits << 4U) & 0x030C30C3U;
    bits = (bits | bits << 2U) & 0x09249249U;
    return bits.x | bits.y << 1 | bits.z << 2;
}

/// Point number `index` of an even sequence over a triangle (Roberts's, from the plastic number).
vec3 pointOn(const Mesh& mesh, uint32_t triangle, size_t index) {
    vec2 weights = glm::fract(static_cast<double>(index) * dvec2(0.7548776662466927, 0.5698402909980532) + 0.5);
    if (weights.x + weights.y > 1)
        weights = 1.0F - weights;
    const vec3 first = mesh.corner(triangle, 0);
    return first + weights.x * (mesh.corner(triangle, 1) - first) + weights.y * (mesh.corner(triangle, 2) - first);
}

} // namespace

SurfaceSamples SurfaceSamples::spread(const Mesh& mesh, size_t count) {
    std::vector<double> areas(mesh.triangles.size());
    for (const Part& part : mesh.parts) {
        for (uint32_t i = 0; part.hasUvs && i < part.triangleCount; ++i)
            areas[part.firstTriangle + i] = glm::length(mesh.areaVector(part.firstTriangle + i));
    }
    const double areaEach = std::accumulate(areas.begin(), areas.end(), 0.0) / static_cast<double>(count);
    if (!(areaEach > 0))
        return {};

    const Box3 bounds = mesh.bounds();
    const float side = std::max({bounds.size().x, bounds.size().y, bounds.size().z});
    std::vector<std::pair<uint32_t, SurfacePoint>> ordered;
    double owed = 0.5;
    for (uint32_t triangle = 0; triangle < areas.size(); ++triangle) {
        owed += areas[triangle] / areaEach;
        while (owed >= 1 && ordered.size() < count) {
            --owed;
            const vec3 point = pointOn(mesh, triangle, ordered.size());
            ordered.push_back({zOrder((point - bounds.low) / side), {point, triangle + 1}});
        }
    }
    std::ranges::stable_sort(ordered, {}, [](const auto& entry) { return entry.first; });
    SurfaceSamples samples{{}, static_cast<float>(std::sqrt(areaEach))};
    samples.points.reserve(ordered.size());
    for (const auto& [place, point] : ordered)
        samples.points.push_back(point);
    return samples;
}

} // namespace spolvero
