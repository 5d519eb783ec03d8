#pragma once

#include "gpu/gpu.h"

namespace spolvero {

/// A panorama as lighting/environment.glsl reads it: mip levels that are blurred for ever rougher reflections, and nine
/// terms for matt surfaces.
class EnvironmentMap {
public:
    EnvironmentMap(Gpu& gpu, const Image& panorama);
    /// Of floats of linear light. Its width is a power of two, from 64.
    EnvironmentMap(Gpu& gpu, const Target& panorama);

    void bind(const Program& program, const glm::dmat3& environmentFromWorld, float gain) const;

private:
    Texture m_levels;
    std::array<glm::mat3, 3> m_irradiance{};
};

} // namespace spolvero
