#pragma once

#include "base/vectors.h"

#include <optional>
#include <string_view>

namespace spolvero {

/// The focal length, in pixels of an image of `size`, that the EXIF data in an image file's content implies.
std::optional<double> exifFocalLength(std::string_view content, ivec2 size);

/// From 1 to 8; 1 means that the pixels are stored upright. Throws Error.
int exifOrientation(std::string_view content);

} // namespace spolvero
