#pragma once

#include "base/vectors.h"

#include <cstdint>

namespace spolvero {

struct StrokePoint {
    vec2 position; ///< View pixels from the top left corner.
    float pressure = 1;
    vec2 tilt{0}; ///< Of the pen from upright, in radians towards the right and down.
};

/// On a mask white shows the layer, black hides it, and erasing takes the paint away.
enum class StrokeTarget : uint8_t { Pixels, Mask };

} // namespace spolvero
