#pragma once

#include "base/vectors.h"

namespace spolvero {

/// How the view is lit. No exported texture depends on it.
struct Lighting {
    float exposure = 0; ///< Stops.
};

} // namespace spolvero
