#pragma once

#include "camera/point_pair.h"

#include <vector>

namespace spolvero {

constexpr size_t pairsForPose = 4;
constexpr size_t pairsForFocalLength = 5;
constexpr size_t pairsForDistortion = 7;

/// How far points reach along their longest direction, across it, and out of the plane of those two.
dvec3 extentsOf(const std::vector<dvec3>& points);

/// Throws Error, with advice, when no camera can follow from where the pairs lie.
void checkPairLayout(const std::vector<PointPair>& pairs, ivec2 photoSize);

} // namespace spolvero
