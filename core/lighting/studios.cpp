#include "lighting/studios.h"

#include "document/photo.h"
#include "lighting/panorama.h"

namespace spolvero {
namespace {

/// A glowing rectangle with round corners, or a disc.
class Lamp {
public:
    /// It stands `turn` degrees to the right of the viewer and `rise` above, and spans `degrees` across and up.
    /// `power` is what a white surface that faces it gives back.
    Lamp(float turn, float rise, vec2 degrees, vec3 power, float roundness = 0.3F)
        : m_half(std::tan(degrees.x * degree / 2), std::tan(degrees.y * degree / 2)), m_roundness(roundness) {
        const dvec3 way(std::sin(turn * degree), -std::tan(rise * degree), -std::cos(turn * degree));
        m_fromStudio = Pose::lookingAt(dvec3(0), way, {0, -1, 0}).cameraFromWorld;
        const float area = m_half.x * m_half.y * (4 - (4 - std::numbers::pi) * roundness * roundness);
        const float foreshortening = 1 + 2 * glm::dot(m_half, m_half) / 3;
        m_radiance = power * std::numbers::pi_v<float> * foreshortening / area;
    }

    vec3 lightFrom(vec3 direction) const {
        const vec3 at = m_fromStudio * direction;
        if (at.z <= 0)
            return vec3(0);
        const vec2 corner = glm::max(glm::abs(vec2(at)) / (at.z * m_half) - (1 - m_roundness), 0.0F);
        constexpr float edge = 0.15F;
        return m_radiance * (1 - glm::smoothstep(-edge, edge, glm::length(corner) - m_roundness));
    }

private:
    glm::mat3 m_fromStudio;
    vec2 m_half;
    float m_roundness;
    vec3 m_radiance;
};

struct StudioPlan {
    vec3 zenith;
    vec3 horizon;
    vec3 ground;
    float horizonWidth;
    std::vector<Lamp> lamps;

    vec3 lightFrom(vec3 direction) const {
        const vec3 sky = glm::mix(horizon, zenith, std::sqrt(std::max(-direction.y, 0.0F)));
        vec3 light = glm::mix(sky, ground, glm::smoothstep(-horizonWidth, horizonWidth, direction.y));
        for (const Lamp& lamp : lamps)
            light += lamp.lightFrom(direction);
        return light;
    }
};

StudioPlan planOf(StudioKind kind) {
    std::vector<Lamp> lamps;
    switch (kind) {
    case StudioKind::Softboxes:
        lamps = {Lamp(-50, 25, {30, 55}, vec3(0.85F)), Lamp(75, 5, {14, 70}, vec3(0.35F)),
                 Lamp(170, 60, {60, 18}, vec3(0.4F)), Lamp(15, -10, {25, 25}, vec3(0.1F), 1)};
        return {vec3(0.03F), vec3(0.07F), vec3(0.1F), 0.3F, std::move(lamps)};
    case StudioKind::Daylight:
        lamps = {Lamp(-40, 42, {7, 7}, {0.85F, 0.76F, 0.6F}, 1), Lamp(120, 28, {50, 12}, vec3(0.03F), 1),
                 Lamp(-165, 16, {40, 7}, vec3(0.012F), 1)};
        return {{0.1F, 0.24F, 0.62F}, {0.62F, 0.7F, 0.8F}, {0.24F, 0.22F, 0.17F}, 0.025F, std::move(lamps)};
    case StudioKind::Sunset:
        lamps = {Lamp(-55, 9, {7, 7}, {1.1F, 0.62F, 0.26F}, 1), Lamp(-55, 9, {80, 14}, {0.12F, 0.05F, 0.015F}, 1)};
        return {{0.09F, 0.15F, 0.4F}, {0.75F, 0.42F, 0.28F}, {0.1F, 0.08F, 0.075F}, 0.025F, std::move(lamps)};
    case StudioKind::Neutral:
        break;
    }
    lamps = {Lamp(-28, 30, {46, 36}, vec3(0.8F)), Lamp(55, -5, {35, 55}, vec3(0.2F)),
             Lamp(160, 45, {55, 25}, vec3(0.12F))};
    return {vec3(0.2F), vec3(0.36F), vec3(0.2F), 0.2F, std::move(lamps)};
}

} // namespace

Image studioPanorama(StudioKind kind) {
    const StudioPlan plan = planOf(kind);
    // The default one is made at every start, and has nothing sharp in it.
    return panoramaOf(kind == StudioKind::Neutral ? 256 : 1024,
                      [&](vec3 direction) { return plan.lightFrom(direction); });
}

} // namespace spolvero
