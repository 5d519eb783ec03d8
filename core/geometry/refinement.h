#pragma once

#include "geometry/mesh.h"

namespace spolvero {

/// The parts that have UVs, welded wherever positions coincide, and with long edges halved until about `triangles`
/// triangles would be even. The surface and its UVs stay the same; normals and colours are left out.
Mesh weldedAndRefined(const Mesh& mesh, size_t triangles);

} // namespace spolvero
