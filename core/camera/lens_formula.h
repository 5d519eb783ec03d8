#pragma once

#include "camera/lens_description.h"

#include <span>

namespace spolvero {

/// Where the model and the distortion put a point on the image plane, with no regard for any theta limit.
/// Only for models that have a formula.
dvec2 planePointByFormula(const LensDescription& lens, dvec3 point);

/// The angle past which the model's formula has no meaning, whatever its parameters.
double formulaRange(LensModel model);
size_t leastParameterCount(LensModel model);

bool hasFormula(LensModel model);
bool isUndistorted(const Distortion& distortion);

/// Constant term first.
double polynomial(std::span<const double> coefficients, double x);

inline dvec2 sensorPixel(const LensDescription& lens, dvec2 planePoint) {
    return lens.focalLength * planePoint + lens.skew * dvec2(planePoint.y, planePoint.x) + lens.principalPoint;
}

} // namespace spolvero
