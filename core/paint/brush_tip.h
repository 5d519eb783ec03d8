#pragma once

#include "image/image.h"

#include <string>
#include <vector>

namespace spolvero {

/// A square picture of where a brush leaves paint.
struct BrushTip {
    static constexpr int largestSide = 512;

    std::string name; ///< For users.
    std::string key;  ///< Names one of ours in files. Empty for a user's.
    int side = 0;
    std::vector<uint8_t> coverage; ///< Top row first.
};

using SharedTip = std::shared_ptr<const BrushTip>;

/// The picture's alpha or, if it is opaque, whatever stands out from its rim: dark on light, or light on dark.
/// Throws Error when that is nothing.
SharedTip tipFromImage(const Image& image, std::string name);
/// White, with the tip as its alpha.
Image imageOfTip(const BrushTip& tip);

/// The tips that come with the program.
const std::vector<SharedTip>& generatedTips();
/// Null when there is none.
SharedTip generatedTip(std::string_view key);

/// The hollows of a paper, which tiles.
const BrushTip& paperTooth();
/// How wide it lies under a brush of some radius, both in view pixels.
inline float paperWidth(float radius) {
    return glm::clamp(radius * 9, 200.0F, 900.0F);
}

} // namespace spolvero
