#pragma once

#include "camera/projection.h"

namespace spolvero {

/// A projection known only by its values. `landing` gets unit directions within `thetaLimit`, and no others; where
/// it has no answer it gives NaN or `nowhere`.
SharedProjection blackBoxProjection(std::function<dvec2(dvec3)> landing, double thetaLimit);

} // namespace spolvero
