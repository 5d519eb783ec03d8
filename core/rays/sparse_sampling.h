#pragma once

#include "rays/shaded_surface.h"

#include <span>

namespace spolvero {

/// Works out a value between 0 and 1 for each of some points, of which neighbours in the list mostly lie close.
using PointMeasure = std::function<void(std::span<const ShadedPoint> points, std::span<float> values)>;

struct Sparseness {
    int widestGap = 8;  ///< Between measured texels. A power of two.
    float leniency = 1; ///< Scales how far surface and values may stray from a straight line across a gap.
};

/// A costly measure at each texel of a page. It is taken on a grid that grows finer where the surface bends or ends or
/// the values change, and is interpolated in between, so never across a seam.
std::vector<float> sampledSparsely(const std::vector<ShadedPoint>& points, const PointMeasure& measure,
                                   Sparseness sparseness);

} // namespace spolvero
