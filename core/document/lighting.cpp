#include "document/lighting.h"

#include "document/document.h"
#include "document/shape.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr float environmentBesideLights = 0.5F;

void bringWithinRange(Light& light) {
    const dvec3 direction = light.direction;
    // One that is of unit length stays exactly as it is, so that reading and setting the lighting changes nothing.
    if (const double length = glm::length(direction); std::abs(length - 1) > 1e-5)
        light.direction = length > 0 ? vec3(direction / length) : Light().direction;
    light.position = glm::clamp(light.position, -1e12F, 1e12F);
    light.colour = glm::clamp(light.colour, 0.0F, 1.0F);
    light.strength = std::clamp(light.strength, 0.0F, 100.0F);
    light.coneAngle = std::clamp<float>(light.coneAngle, degree, 89 * degree);
    light.coneSoftness = std::clamp(light.coneSoftness, 0.0F, 1.0F);
}

/// Of a sample of the positions, so that it is quick on any mesh.
Box3 roughBoundsOf(const Mesh& mesh) {
    constexpr size_t mostRead = 2048;
    Box3 bounds;
    for (size_t i = 0; i < mesh.positions.size(); i += mesh.positions.size() / mostRead + 1)
        bounds.add(mesh.positions[i]);
    return bounds;
}

} // namespace

void Lighting::addLight(const Light& light) {
    environmentStrength *= lights.empty() ? environmentBesideLights : 1;
    lights.push_back(light);
}

void Lighting::removeLight(ptrdiff_t index) {
    lights.erase(lights.begin() + index);
    environmentStrength /= lights.empty() ? environmentBesideLights : 1;
}

Lighting lightingOf(const Document& document) {
    Lighting lighting = document.lighting ? *document.lighting : Lighting();
    if (lighting.addsSun && std::ranges::any_of(document.shapes, &Shape::visible) && lighting.lights.empty())
        lighting.addLight(newLight(document, LightKind::Directional, 0));
    lighting.addsSun &= lighting.lights.empty();
    lighting.exposure = std::clamp(lighting.exposure, -10.0F, 10.0F);
    lighting.environmentStrength = std::clamp(lighting.environmentStrength, 0.0F, 10.0F);
    lighting.backgroundBlur = std::clamp(lighting.backgroundBlur, 0.0F, 1.0F);
    lighting.lights.resize(std::min(lighting.lights.size(), mostLights));
    std::ranges::for_each(lighting.lights, bringWithinRange);
    std::erase_if(lighting.previews, [&](const auto& entry) {
        const SceneItem& item = entry.first;
        return item.isShape ? !findShape(document.shapes, item.number) : item.number >= document.parts.size();
    });
    for (auto& [item, preview] : lighting.previews) {
        preview.reflectedShare = std::clamp(preview.reflectedShare, 0.0F, 1.0F);
        preview.refractiveIndex = std::clamp(preview.refractiveIndex, 0.5F, 3.0F);
    }
    return lighting;
}

void setLighting(Document& document, Lighting lighting) {
    if (lighting != lightingOf(document))
        document.lighting = std::make_shared<const Lighting>(std::move(lighting));
}

Light newLight(const Document& document, LightKind kind, size_t number) {
    const Box3 bounds = roughBoundsOf(document.model->mesh);
    // The first stands on the side where new shapes appear, so that their shadows fall on the model.
    const double turn = (60 - 100 * static_cast<double>(number)) * degree;
    const vec3 toLight = glm::normalize(dvec3(std::sin(turn), 0.8, std::cos(turn))) * document.uprightFromMesh;
    // Just outside the model, and as bright at its middle as a directional one.
    constexpr float distance = 0.7F;
    Light light{.kind = kind,
                .position = bounds.centre() + toLight * distance * glm::length(bounds.size()),
                .direction = -toLight};
    if (kind != LightKind::Directional)
        light.strength *= distance * distance;
    return light;
}

glm::dmat3 levelFromMesh(const Document& document) {
    return glm::dmat3(1, 0, 0, 0, -1, 0, 0, 0, -1) * document.uprightFromMesh;
}

} // namespace spolvero
