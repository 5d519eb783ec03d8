#pragma once

#include "base/progress.h"
#include "geometry/texel_map.h"
#include "image/image.h"

namespace spolvero {

/// An image of the map's size that is opaque where a texel lies under more than one piece of surface.
Image overlappingTexels(const TexelMap& map, vec4 colour, const Progress& progress = {});
/// The triangles of a material that have an area on the model and none in UV, and so take no paint.
std::vector<uint32_t> trianglesWithoutUvArea(const Mesh& mesh, size_t material);

} // namespace spolvero
