#pragma once

#include "image/image.h"

namespace spolvero {

/// Averages areas when shrinking and interpolates when growing. Transparent pixels lend no colour.
Image resized(const Image& image, ivec2 size);

/// `size`, shrunk in proportion until its longer side is at most `longestSide`.
ivec2 fitWithin(ivec2 size, int longestSide);

Image converted(const Image& image, SampleType type);

} // namespace spolvero
