#include "lighting/illumination.h"

#include "image/colour.h"
#include "lighting/studios.h"

#include <algorithm>

namespace spolvero {

void Illumination::update(Gpu& gpu, const Document& document, const Box3& modelBounds) {
    const Lighting before = std::exchange(m_lighting, lightingOf(document));
    m_levelFromMesh = levelFromMesh(document);
    m_diagonal = glm::length(modelBounds.size());
    m_lights.clear();
    if (!m_lighting.showsMatcap())
        std::ranges::copy_if(m_lighting.lights, std::back_inserter(m_lights), &Light::enabled);

    const Environment& environment = m_lighting.environment;
    if (environment == before.environment && (m_environment || m_matcap))
        return;
    m_environment.reset();
    m_matcap = {};
    if (m_lighting.showsMatcap()) {
        m_matcap = Texture::fromImage(*environment.picture, {ivec2(0), environment.picture->size()});
        m_matcap.filterSmoothly();
    } else if (environment.picture) {
        m_environment.emplace(gpu, *environment.picture);
    } else {
        m_environment.emplace(gpu, studioPanorama(environment.studio));
    }
}

Defines Illumination::defines() const {
    return {m_matcap ? "MATCAP" : "", m_lights.empty() ? "" : "LIGHTS"};
}

void Illumination::bind(const Program& program, const Camera& camera, bool mayFollow) const {
    const Pose& pose = camera.pose;
    program.set("exposure", std::exp2(m_lighting.exposure))
        .set("eye", vec4(camera.lens->isOrthographic() ? dvec4(-pose.forward(), 0) : dvec4(pose.position, 1)));
    if (!m_environment) {
        program.set("matcap", m_matcap).set("viewDown", vec3(dvec3(0, 1, 0) * pose.cameraFromWorld));
        return;
    }
    const double cosine = std::cos(m_lighting.rotation);
    const double sine = std::sin(m_lighting.rotation);
    const glm::dmat3 turn(cosine, 0, -sine, 0, 1, 0, sine, 0, cosine);
    m_environment->bind(program, turn * (mayFollow && m_lighting.followsView ? pose.cameraFromWorld : m_levelFromMesh),
                        m_lighting.environmentStrength);
    if (!m_lights.empty())
        bindLights(program);
}

void Illumination::bindLights(const Program& program) const {
    std::vector<glm::mat3> places;
    std::vector<glm::mat3> shapes;
    for (const Light& light : m_lights) {
        const bool placed = light.kind != LightKind::Directional;
        places.emplace_back(placed ? light.position : -light.direction, light.direction,
                            linearFromSrgb(light.colour) * light.strength * (placed ? m_diagonal * m_diagonal : 1));
        const vec2 cone(std::cos(light.coneAngle), std::cos(light.coneAngle * (1 - light.coneSoftness)) + 1e-5F);
        shapes.emplace_back(vec3(placed, light.kind == LightKind::Spot ? cone : vec2(-3, -2)), vec3(0), vec3(0));
    }
    program.set("lightCount", static_cast<int>(m_lights.size()))
        .set("lightPlaces[0]", places)
        .set("lightShapes[0]", shapes);
}

} // namespace spolvero
