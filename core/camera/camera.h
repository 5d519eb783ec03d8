#pragma once

#include "camera/lens.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace spolvero {

/// Where a camera stands. In a document and in the engine, "world" is mesh space.
struct Pose {
    glm::dmat3 cameraFromWorld{1};
    dvec3 position{0};

    static Pose lookingAt(dvec3 position, dvec3 target, dvec3 up) {
        const dvec3 forward = glm::normalize(target - position);
        const dvec3 right = glm::normalize(glm::cross(forward, up));
        return {glm::transpose(glm::dmat3(right, glm::cross(forward, right), forward)), position};
    }

    dvec3 toCamera(dvec3 point) const { return cameraFromWorld * (point - position); }
    dvec3 toWorld(dvec3 point) const { return point * cameraFromWorld + position; }
    dvec3 forward() const { return dvec3(0, 0, 1) * cameraFromWorld; }

    bool operator==(const Pose&) const = default;
};

struct Camera {
    Pose pose;
    SharedLens lens;

    /// Lenses compare by identity.
    bool operator==(const Camera&) const = default;
};

} // namespace spolvero
