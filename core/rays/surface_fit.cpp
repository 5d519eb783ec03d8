#include "rays/surface_fit.h"

#include "base/parallel.h"
#include "rays/ray_scene.h"

#include <algorithm>

namespace spolvero {
namespace {

std::vector<SurfaceSpot> spreadByArea(const ShadedSurface& surface, size_t count) {
    const dvec2 stride(0.7548776662, 0.5698402910); // fills a square evenly
    std::vector<SurfaceSpot> spots;
    double passed = 0;
    for (uint32_t triangle = 0; triangle < surface.mesh().triangles.size(); ++triangle) {
        passed += glm::length(surface.mesh().areaVector(triangle));
        while (spots.size() + 0.5 < passed / surface.area() * count) {
            const vec2 inSquare = glm::fract(stride * (spots.size() + 1.0));
            const vec2 far = inSquare.x + inSquare.y > 1 ? 1.0F - inSquare : inSquare;
            spots.push_back({triangle, {1 - far.x - far.y, far}});
        }
    }
    return spots;
}

} // namespace

SurfaceFit::SurfaceFit(const ShadedSurface& surface, const ShadedSurface& other, const RayScene& scene, vec3 offset,
                       float reach) {
    const std::vector<SurfaceSpot> spots = spreadByArea(surface, 4096);
    std::vector<RayHit> nearest(spots.size());
    parallelFor(spots.size(), [&](size_t i) {
        nearest[i] = scene.nearest(spots[i].positionOn(surface.mesh()) + offset, reach).value_or(RayHit());
    });
    size_t opposed = 0;
    for (size_t i = 0; i < spots.size(); ++i) {
        if (!nearest[i].spot)
            continue;
        gaps.push_back(nearest[i].distance);
        opposed += glm::dot(surface.faceNormal(spots[i].triangle), other.faceNormal(nearest[i].spot.triangle)) < 0;
    }
    std::ranges::sort(gaps);
    isInsideOut = 5 * opposed > 4 * gaps.size();
}

} // namespace spolvero
