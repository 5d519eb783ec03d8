#pragma once

#include "camera/camera.h"

#include <array>
#include <vector>

namespace spolvero {

/// Repeats a tool's work across planes and around an axis, which all pass through one point.
struct Symmetry {
    static constexpr int largestRadialCount = 16;

    std::array<bool, 3> mirrors{}; ///< Along each of the axes.
    int radialCount = 1;
    int radialAxis = 1;
    dvec3 centre{0};    ///< Mesh space.
    glm::dmat3 axes{1}; ///< Columns, in mesh space.

    bool isOn() const { return mirrors[0] || mirrors[1] || mirrors[2] || radialCount > 1; }
    /// Each distinct reflection and rotation about the centre, without the identity.
    std::vector<glm::dmat3> copies() const;
    dvec3 moved(dvec3 point, const glm::dmat3& copy) const { return centre + copy * (point - centre); }
    /// A camera with this pose sees the copy of a point at the pixel where the first sees the point.
    Pose moved(const Pose& pose, const glm::dmat3& copy) const {
        return {pose.cameraFromWorld * glm::transpose(copy), moved(pose.position, copy)};
    }

    bool operator==(const Symmetry&) const = default;
};

} // namespace spolvero
