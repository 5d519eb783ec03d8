#pragma once

#include "base/progress.h"
#include "geometry/unwrap/patch.h"

namespace spolvero::atlas {

struct Packing {
    double usedShare = 0;
    double gutter = 0; ///< Texels.
};

/// Turns, moves and scales flattened charts into the unit square, all by one scale. Cuts some where that is needed to
/// fill the square. Throws Error when they are too many to keep apart.
Packing pack(std::vector<Patch>& charts, int textureSide, const Progress& progress);

} // namespace spolvero::atlas
