#pragma once

#include "geometry/unwrap/patch.h"

namespace spolvero::atlas {

struct Distortion {
    /// By how much lengths are off on average, over areas wide enough that a scan's roughness cancels.
    double stretch = 0;
    double leastScale = 1; ///< Of any triangle, in its most squeezed direction.
    Labels crushed;        ///< 1 for triangles that are mirrored or far too small, else 0.
};

/// Gives a connected patch the UVs that keep its triangles as rigid as possible, and its area. They may overlap.
Distortion flatten(Patch& patch);

/// 1 for triangles that lie on one at the border, else 0. If none is mirrored, all 0 means no overlap at all.
Labels overlapsAtBorder(const Patch& patch);

} // namespace spolvero::atlas
