#include "geometry/mesh.h"

#include <algorithm>

namespace spolvero {

dvec3 Mesh::areaVector(size_t triangle) const {
    const dvec3 first = corner(triangle, 0);
    return glm::cross(dvec3(corner(triangle, 1)) - first, dvec3(corner(triangle, 2)) - first) / 2.0;
}

dvec3 Mesh::faceNormal(size_t triangle) const {
    const dvec3 normal = areaVector(triangle);
    const double length = glm::length(normal);
    return length > 0 ? normal / length : dvec3(0);
}

size_t Mesh::partOf(size_t triangle) const {
    return std::ranges::upper_bound(parts, triangle, {}, &Part::firstTriangle) - parts.begin() - 1;
}

Box3 Mesh::bounds() const {
    Box3 box;
    for (const vec3& position : positions)
        box.add(position);
    return box;
}

} // namespace spolvero
