#pragma once

#include "base/progress.h"
#include "rays/shaded_surface.h"

#include <span>
#include <unordered_map>

namespace spolvero {

/// Mean curvature, from how the normals within a radius spread apart: 1 / r on a sphere, and negative in a hollow.
/// It takes no notice of UVs or of how faces are joined, so a hard edge is a band as wide as the radius on each side.
class Curvature {
public:
    /// Throws Cancelled.
    Curvature(const ShadedSurface& surface, float radius, const Progress& progress = {});

    /// As asked for, unless so small a one would take too much memory.
    float radius() const { return m_radius; }
    float at(const ShadedPoint& point) const;

private:
    /// The surface in one cell of a grid that faces roughly one way.
    struct Patch {
        vec3 position{0};
        vec3 normal{0};
        float area = 0;
    };

    uint64_t keyOf(const ShadedPoint& point) const;

    float m_radius;
    vec3 m_corner;
    std::vector<Patch> m_patches;
    std::unordered_map<uint64_t, std::span<const Patch>> m_blocks;
};

} // namespace spolvero
