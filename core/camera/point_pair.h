#pragma once

#include "base/vectors.h"

namespace spolvero {

/// One feature, as the user marked it on a photo and on the model.
struct PointPair {
    dvec2 pixel{0}; ///< In the frame of the photo's lens.
    dvec3 point{0}; ///< Mesh space.

    bool operator==(const PointPair&) const = default;
};

} // namespace spolvero
