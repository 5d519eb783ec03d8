#pragma once

#include "base/vectors.h"

#include <glm/gtc/quaternion.hpp>

namespace spolvero {

/// The turn about a vector by its length in radians.
inline glm::dmat3 rotationAbout(dvec3 vector) {
    const double angle = glm::length(vector);
    return angle > 0 ? glm::mat3_cast(glm::angleAxis(angle, vector / angle)) : glm::dmat3(1);
}

} // namespace spolvero
