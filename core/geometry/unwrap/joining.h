#pragma once

#include "base/progress.h"
#include "geometry/unwrap/patch.h"

namespace spolvero::atlas {

/// Joins small charts of `surface` to their neighbours wherever the two flatten well together. This finds what
/// clustering by direction cannot: surfaces that unroll, such as tubes and the sides of a box.
void joinSmallCharts(const Patch& surface, std::vector<Patch>& charts, const Progress& progress);

} // namespace spolvero::atlas
