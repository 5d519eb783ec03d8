#pragma once

#include "image/image.h"

#include <functional>

namespace spolvero {

/// Averages areas when shrinking and interpolates when growing. Transparent pixels lend no colour.
Image resized(const Image& image, ivec2 size);

/// The next mip level of a part of an image, whose alpha is a channel like the others.
Image halved(const Image& image, ivec2 corner, ivec2 size);

/// `size`, shrunk in proportion until its longer side is at most `longestSide`.
ivec2 fitWithin(ivec2 size, int longestSide);

Image converted(const Image& image, SampleType type);

/// Replaces each pixel, on all cores. Samples run from 0 to 1.
void changePixels(Image& image, const std::function<vec4(vec4)>& change);

/// Divides colour by alpha, where there is any.
void unpremultiply(Image& image);

/// `orientation` is an EXIF number, from 1 to 8.
Image turnedUpright(const Image& image, int orientation);
ivec2 uprightSize(ivec2 size, int orientation);

} // namespace spolvero
