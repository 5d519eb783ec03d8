#pragma once

#include "geometry/mesh.h"

#include <functional>
#include <span>

namespace spolvero::meshes {

/// Visits the polygons that a part's triangles were split from, each as its corner indices in order.
/// A polygon through which a UV seam now runs comes as triangles.
void forEachPolygon(const Mesh& mesh, const Part& part, const std::function<void(std::span<const uint32_t>)>& visit);

} // namespace spolvero::meshes
