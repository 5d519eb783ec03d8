#pragma once

#include "base/vectors.h"

#include <glm/mat3x3.hpp>

namespace spolvero {

/// Places a box that runs from -1 to 1 along its own axes.
struct Transform {
    vec3 position{0};
    vec3 angles{0}; ///< Radians about x, then y, then z.
    vec3 scale{1};  ///< Half of each side.

    /// Its columns are the box's axes.
    glm::mat3 rotation() const;
    void setRotation(const glm::mat3& axes);
    /// The scale, kept away from zero and infinity.
    vec3 safeScale() const;
    /// For directions. A point needs `position` subtracted first.
    glm::mat3 localFromOuter() const;
    vec3 toOuter(vec3 local) const { return position + rotation() * (local * safeScale()); }
    /// Bits 0, 1 and 2 of the index choose the side in x, y and z.
    vec3 corner(int index) const;
    Box3 bounds() const;

    bool operator==(const Transform&) const = default;
};

/// A cube just around `bounds`, whose y is up as the user sees the scene.
Transform uprightCubeAround(const Box3& bounds, const glm::dmat3& uprightFromMesh);

} // namespace spolvero
