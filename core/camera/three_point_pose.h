#pragma once

#include "camera/camera.h"

#include <array>
#include <vector>

namespace spolvero {

/// Rough poses from which three unit directions in camera space point at three points in the world. Where noise
/// leaves no exact answer, near misses are given.
std::vector<Pose> threePointPoses(const std::array<dvec3, 3>& directions, const std::array<dvec3, 3>& points);

} // namespace spolvero
