#pragma once

#include <cstdint>

namespace spolvero {

enum class BakeQuality : uint8_t { Draft, Normal, Fine };

struct OcclusionOptions {
    float distance = 0.2F; ///< Farther surface casts no shade. A share of the model's diagonal.
    BakeQuality quality = BakeQuality::Normal;
};

} // namespace spolvero
