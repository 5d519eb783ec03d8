#pragma once

#include "base/vectors.h"

#include <vector>

namespace spolvero {

struct PaintContext;

/// The line on which a plane meets the surface that the view shows, as pixels about `step` apart.
std::vector<dvec2> visibleCut(const PaintContext& context, dvec3 point, dvec3 normal, double step);

} // namespace spolvero
