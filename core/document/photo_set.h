#pragma once

#include "document/document.h"

namespace spolvero {

/// With its marks, and keeping the others' marks and the reference on their photos.
void removePhoto(PhotoSet& set, size_t index);

/// Whether two documents have the same texels, facing the same way, so that photos bake alike on both.
bool takesPhotosAlike(const Document& a, const Document& b);
/// Whether the shapes that shield the mesh from a set's photos are the same solids in both.
bool blocksAlike(const Document& a, const Document& b, const PhotoSet& set);

} // namespace spolvero
