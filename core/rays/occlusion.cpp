#include "rays/occlusion.h"

#include "rays/ray_scene.h"
#include "rays/sparse_sampling.h"
#include "rays/spot_page.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace spolvero {
namespace {

struct Effort {
    int raysPerPoint;
    float leniency;
};

constexpr std::array<Effort, 3> efforts{{{64, 2}, {192, 1}, {512, 0.5F}}};

std::vector<vec3> spreadOverSphere(int count) {
    const double goldenAngle = 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    // Askew, and chosen so that walls and floors along the axes, the commonest by far, split the directions evenly.
    const dvec3 pole = glm::normalize(dvec3(0.43, 0.71, 0.50));
    const dvec3 east = glm::normalize(glm::cross(pole, dvec3(1, 0, 0)));
    const dvec3 north = glm::cross(pole, east);
    std::vector<vec3> directions;
    for (int i = 0; i < count; ++i) {
        const double height = 1 - (2.0 * i + 1) / count;
        directions.emplace_back(pole * height + (east * std::cos(i * goldenAngle) + north * std::sin(i * goldenAngle)) *
                                                    std::sqrt(1 - height * height));
    }
    return directions;
}

} // namespace

Occlusion::Occlusion(const ShadedSurface& surface, const RayScene& scene, const OcclusionOptions& options,
                     float modelSize)
    : m_scene(scene), m_quality(options.quality), m_reach(options.distance * modelSize),
      m_clearance(surface.clearance()),
      m_directions(spreadOverSphere(2 * efforts.at(static_cast<size_t>(m_quality)).raysPerPoint)) {}

std::vector<float> Occlusion::of(const SpotPage& page, const std::vector<ShadedPoint>& points) const {
    constexpr int fewestGaps = 128; // across a texture
    const auto measure = [&](std::span<const ShadedPoint> some, std::span<float> values) {
        for (size_t first = 0; first < some.size(); first += RayScene::bundleSize) {
            const size_t count = std::min<size_t>(RayScene::bundleSize, some.size() - first);
            measureBundle(some.subspan(first, count), values.subspan(first, count));
            page.throwIfCancelled();
        }
    };
    const unsigned gap = std::clamp(std::min(page.canvasSize.x, page.canvasSize.y) / fewestGaps, 2, 16);
    return sampledSparsely(
        points, measure, {static_cast<int>(std::bit_floor(gap)), efforts.at(static_cast<size_t>(m_quality)).leniency});
}

void Occlusion::measureBundle(std::span<const ShadedPoint> points, std::span<float> values) const {
    constexpr float grazing = 0.01F;
    std::array<vec3, RayScene::bundleSize> origins{};
    std::array<float, RayScene::bundleSize> weights{};
    std::array<float, RayScene::bundleSize> sky{};
    std::array<float, RayScene::bundleSize> shaded{};
    for (size_t i = 0; i < points.size(); ++i)
        origins[i] = points[i].position + points[i].faceNormal * m_clearance;
    for (const vec3 direction : m_directions) {
        uint32_t wanted = 0;
        for (size_t i = 0; i < points.size(); ++i) {
            weights[i] = glm::dot(direction, points[i].normal);
            // Sky that only a facet's own plane hides is left out, or smooth surfaces would show their facets.
            if (weights[i] > 0 && glm::dot(direction, points[i].faceNormal) > grazing) {
                wanted |= 1U << i;
                sky[i] += weights[i];
            }
        }
        for (uint32_t met = wanted ? m_scene.blocked(origins, wanted, direction, m_reach) : 0; met; met &= met - 1)
            shaded[std::countr_zero(met)] += weights[std::countr_zero(met)];
    }
    for (size_t i = 0; i < points.size(); ++i)
        values[i] = sky[i] > 0 ? 1 - shaded[i] / sky[i] : 1;
}

} // namespace spolvero
