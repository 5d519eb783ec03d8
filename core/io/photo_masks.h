#pragma once

#include "base/error.h"
#include "document/photo.h"
#include "io/files.h"

namespace spolvero {

/// Links each photo to the mask image in `folder` that is named after it. Photos without one become a notice.
/// Throws Error when none has one, or when a mask has another shape than its photo.
void attachMasks(std::vector<Photo>& photos, const Path& folder, Notices& notices);

/// Multiplies a decoded photo's alpha by its file's mask, in which black or transparent leaves out. Throws Error.
void applyMask(Image& photo, const PhotoFile& file);

} // namespace spolvero
