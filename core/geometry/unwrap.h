#pragma once

#include "base/progress.h"
#include "geometry/mesh.h"

#include <span>

namespace spolvero {

struct Unwrapping {
    std::vector<vec2> uvs; ///< Three for each triangle asked for, in that order, inside the unit square.
    size_t chartCount = 0;
    double usedShare = 0; ///< Of the texture's area, gutters not counted.
    double gutter = 0;    ///< The least distance between two charts, in texels.
};

/// Lays `triangles` out in one square texture, at one texel density, with no overlap and none mirrored. A triangle
/// without area may shrink to a point. The same input always gives the same result.
/// Throws Cancelled, or Error when the texture is too small to keep the mesh's pieces apart.
Unwrapping unwrap(const Mesh& mesh, std::span<const uint32_t> triangles, int textureSide,
                  const Progress& progress = {});

} // namespace spolvero
