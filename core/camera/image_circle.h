#pragma once

#include "camera/lens_description.h"

namespace spolvero {

/// Enough of a photo to find its image circle in.
constexpr int imageCircleSearchSide = 400;

bool mayHaveImageCircle(const Lens& lens);

/// `lens`, limited to the image circle if `photo` shows one with a dark surround. The photo may be shrunk.
SharedLens limitedToImageCircle(const SharedLens& lens, const Image& photo);

} // namespace spolvero
