#pragma once

#include "base/vectors.h"

#include <span>
#include <vector>

namespace spolvero::meshes {

/// Splitting a concave polygon takes time that grows with the square of its corners, so larger ones are refused.
constexpr size_t largestConcavePolygon = 10'000;

/// Replaces `triangles` with n - 2 triples of corner numbers, wound as the polygon is. Throws Error.
void triangulate(std::span<const dvec3> corners, std::vector<uvec3>& triangles);

} // namespace spolvero::meshes
