#pragma once

#include "base/vectors.h"

#include <optional>
#include <string_view>

namespace spolvero {

/// The focal length, in pixels of an image of `size`, that the EXIF data in an image file's content implies.
std::optional<double> exifFocalLength(std::string_view content, ivec2 size);

} // namespace spolvero
