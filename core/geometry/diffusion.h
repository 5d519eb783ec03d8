#pragma once

#include "geometry/mesh.h"

namespace spolvero {

/// Spreads values from the vertices that have one to the rest, smoothly and only along the mesh's edges.
/// `known` holds per vertex a sum of weighted values and then the weight, of which 1 or more pins the vertex.
/// Pieces of the mesh with no value at all get the mean of the others.
std::vector<vec3> diffused(const Mesh& mesh, const std::vector<vec4>& known);

} // namespace spolvero
