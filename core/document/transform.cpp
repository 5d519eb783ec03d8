#include "document/transform.h"

#include <algorithm>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace spolvero {

glm::mat3 Transform::rotation() const {
    return glm::eulerAngleZYX(angles.z, angles.y, angles.x);
}

void Transform::setRotation(const glm::mat3& axes) {
    glm::extractEulerAngleZYX(glm::mat4(axes), angles.z, angles.y, angles.x);
}

vec3 Transform::safeScale() const {
    return glm::clamp(scale, 1e-9F, 1e9F);
}

glm::mat3 Transform::localFromOuter() const {
    glm::mat3 axes = rotation();
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] /= safeScale()[axis];
    return glm::transpose(axes);
}

vec3 Transform::corner(int index) const {
    return toOuter(2.0F * vec3(index & 1, (index >> 1) & 1, (index >> 2) & 1) - 1.0F);
}

Box3 Transform::bounds() const {
    Box3 box;
    for (int index = 0; index < 8; ++index)
        box.add(corner(index));
    return box;
}

Transform uprightCubeAround(const Box3& bounds, const glm::dmat3& uprightFromMesh) {
    const vec3 size = bounds.size();
    Transform cube{.position = bounds.centre(), .scale = vec3(0.505F * std::max({size.x, size.y, size.z}))};
    cube.setRotation(glm::mat3(glm::transpose(uprightFromMesh)));
    return cube;
}

} // namespace spolvero
