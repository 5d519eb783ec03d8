#pragma once

#include "document/document.h"

namespace spolvero {

/// With its marks, and keeping the others' marks and the reference on their photos.
void removePhoto(PhotoSet& set, size_t index);

/// Whether two documents have the same texels, facing the same way, so that photos bake alike on both.
bool takesPhotosAlike(const Document& a, const Document& b);

} // namespace spolvero
