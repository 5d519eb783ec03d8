#include "geometry/first_hit.h"

#include <cmath>

namespace spolvero {

std::optional<dvec3> firstHit(const Mesh& mesh, dvec3 origin, dvec3 direction) {
    double nearest = INFINITY;
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const auto corner = [&](int k) { return dvec3(mesh.corner(triangle, k)) - origin; };
        const dvec3 a = corner(0), b = corner(1), c = corner(2);
        // The ray is inside when it passes all three edges on the same side.
        const dvec3 sides(glm::dot(direction, glm::cross(a, b)), glm::dot(direction, glm::cross(b, c)),
                          glm::dot(direction, glm::cross(c, a)));
        if (sides != glm::abs(sides) && sides != -glm::abs(sides))
            continue;
        if (const double distance = glm::dot(a, glm::cross(b, c)) / (sides.x + sides.y + sides.z);
            distance > 0 && distance < nearest)
            nearest = distance;
    }
    return std::isfinite(nearest) ? std::optional(origin + nearest * direction) : std::nullopt;
}

} // namespace spolvero
