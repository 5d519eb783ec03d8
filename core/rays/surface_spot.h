#pragma once

#include "geometry/mesh.h"

namespace spolvero {

/// A point on a mesh, or none.
struct SurfaceSpot {
    static constexpr uint32_t none = ~0U;

    uint32_t triangle = none;
    vec3 weights{0}; ///< Barycentric.

    explicit operator bool() const { return triangle != none; }

    template <class Value>
    Value amongCorners(const std::vector<Value>& values) const {
        const Value* own = &values[3 * size_t{triangle}];
        return own[0] * weights.x + own[1] * weights.y + own[2] * weights.z;
    }

    template <class Value>
    Value amongVertices(const Mesh& mesh, const std::vector<Value>& values) const {
        const uvec3 own = mesh.triangles[triangle];
        return values[own.x] * weights.x + values[own.y] * weights.y + values[own.z] * weights.z;
    }

    vec3 positionOn(const Mesh& mesh) const { return amongVertices(mesh, mesh.positions); }
    /// Moved a hair's breadth towards the middle, off an edge that a wall or a UV square's border may share.
    SurfaceSpot inwards() const { return {triangle, glm::mix(weights, vec3(1.0F / 3), 1e-4F)}; }
};

} // namespace spolvero
