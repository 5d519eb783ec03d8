#pragma once

#include "document/photo.h"

namespace spolvero {

/// With its marks, and keeping the others' marks and the reference on their photos.
void removePhoto(PhotoSet& set, size_t index);

} // namespace spolvero
