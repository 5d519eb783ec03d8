#pragma once

#include "geometry/mesh.h"

#include <optional>

namespace spolvero {

/// Where a ray first meets the mesh, from either side. Tries every triangle, so it is for a few rays only.
std::optional<dvec3> firstHit(const Mesh& mesh, dvec3 origin, dvec3 direction);

} // namespace spolvero
