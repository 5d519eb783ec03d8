#include "lighting/shadow_maps.h"

#include "camera/lens_description.h"
#include "document/shape.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr int mapSide = 1536;
constexpr double widestPinhole = 55 * degree;

Pose poseAlong(dvec3 position, dvec3 direction) {
    Pose pose = Pose::lookingAt(dvec3(0), direction, std::abs(direction.y) < 0.9 ? dvec3(0, 1, 0) : dvec3(1, 0, 0));
    pose.position = position;
    return pose;
}

/// The narrowest one that takes in all of the scene on which the light falls.
Camera cameraOf(const Light& light, const Box3& scene) {
    const dvec3 centre = scene.centre();
    const double radius = std::max(0.505 * glm::length(dvec3(scene.size())), 1e-12);
    const dvec2 middle(mapSide / 2.0);
    if (light.kind == LightKind::Directional)
        return {poseAlong(centre - radius * dvec3(light.direction), light.direction),
                orthographicLens(ivec2(mapSide), middle / radius, middle)};
    const dvec3 toCentre = centre - dvec3(light.position);
    const double distance = glm::length(toCentre);
    const double sceneAngle = distance > radius ? std::asin(radius / distance) : std::numbers::pi;
    const double angle = std::min<double>(sceneAngle, light.kind == LightKind::Spot ? light.coneAngle : sceneAngle);
    if (angle > widestPinhole)
        return {{.position = light.position}, makeLens(panoramaDescription({2 * mapSide, mapSide}))};
    return {poseAlong(light.position, angle < sceneAngle ? dvec3(light.direction) : toCentre / distance),
            pinholeLens(ivec2(mapSide), middle / std::tan(std::max(angle, 1e-6)), middle)};
}

bool seesAlike(const Light& a, const Light& b) {
    return a.kind == b.kind && a.direction == b.direction && a.coneAngle == b.coneAngle &&
           (a.kind == LightKind::Directional || a.position == b.position);
}

} // namespace

bool ShadowMaps::update(Gpu& gpu, const GpuMesh& mesh, Shapes shapes, std::span<const Light> lights,
                        const std::optional<dvec4>& sectionPlane) {
    const bool sceneMoved =
        std::exchange(m_sectionPlane, sectionPlane) != sectionPlane || !std::ranges::equal(shapes, m_shapes);
    m_shapes.assign(shapes.begin(), shapes.end());
    Box3 bounds = mesh.bounds();
    for (const SharedShape& shape : shapes)
        bounds.add(shape->boundTransform().bounds());
    bool changed = false;
    for (int index = 0; index < int{mostLights}; ++index) {
        if (index >= std::ssize(lights) || !lights[index].castsShadows) {
            changed |= m_maps.erase(index) > 0;
            continue;
        }
        const auto [entry, isNew] = m_maps.try_emplace(index);
        Map& map = entry->second;
        if (!isNew && !sceneMoved && seesAlike(map.light, lights[index]))
            continue;
        map.light = lights[index];
        map.projector.aim(gpu, mesh, Frustum(cameraOf(map.light, bounds), std::numbers::pi, mapSide),
                          {.seesHiddenParts = false, .sectionPlane = sectionPlane});
        map.shapes.drawDepths(gpu, shapes, map.projector.frustum(), 2 * mapSide);
        changed = true;
    }
    return changed;
}

void ShadowMaps::draw(Gpu& gpu, const Texture& surfacePoints, const Texture& normals) const {
    const Blending adding(Blend::SumAndMaximum);
    for (const auto& [index, map] : m_maps) {
        const Program& program =
            gpu.use("lighting/shadow.frag", map.projector.defines() + Defines{map.shapes.empty() ? "" : "SHAPES"});
        map.projector.bind(program);
        map.shapes.bind(program);
        vec4 channel(0);
        channel[index] = 1;
        program.set("surfacePoints", surfacePoints).set("normals", normals).set("channel", channel);
        gpu.draw();
    }
}

} // namespace spolvero
