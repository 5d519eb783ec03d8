#pragma once

#include "base/progress.h"
#include "geometry/unwrap/patch.h"

namespace spolvero::atlas {

/// Cuts a surface into flattened patches with little stretch, no mirrored triangle and no overlap.
/// Pieces without area are left out.
std::vector<Patch> makeCharts(const Patch& surface, const Progress& progress);

} // namespace spolvero::atlas
