#pragma once

#include "document/document.h"
#include "document/lighting.h"
#include "lighting/environment_map.h"

namespace spolvero {

/// A document's environment and lights, for the shaders in lighting/.
class Illumination {
public:
    /// Prefilters the environment when it is another one. `modelBounds` give the scale at which lights fall off.
    void update(Gpu& gpu, const Document& document, const Box3& modelBounds);

    const Lighting& lighting() const { return m_lighting; }
    /// Those that shine, in the order of the shaders' arrays.
    const std::vector<Light>& lights() const { return m_lights; }
    Defines defines() const;
    /// Without `mayFollow`, the environment stays level whichever way the camera looks.
    void bind(const Program& program, const Camera& camera, bool mayFollow = true) const;

private:
    void bindLights(const Program& program) const;

    Lighting m_lighting;
    std::vector<Light> m_lights;
    glm::dmat3 m_levelFromMesh{1};
    float m_diagonal = 1;
    std::optional<EnvironmentMap> m_environment;
    Texture m_matcap;
};

} // namespace spolvero
