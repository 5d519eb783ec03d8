#pragma once

#include "document/model.h"
#include "io/files.h"

namespace spolvero {

/// A flat card that faces +z and shows an image file, turned upright. Throws Error.
Model readPictureAsModel(const Path& path);

} // namespace spolvero
