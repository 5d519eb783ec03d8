#pragma once

#include "document/document.h"

namespace spolvero {

/// With its marks, and keeping the others' marks, the reference and shapes' previews on their photos. The layer goes
/// with its last photo.
void removePhoto(Document& document, LayerId layer, size_t index);

/// Whether two documents have the same texels, facing the same way, so that photos bake alike on both.
bool takesPhotosAlike(const Document& a, const Document& b);
/// Whether the shapes that shield the mesh from a set's photos are the same solids in both.
bool blocksAlike(const Document& a, const Document& b, const PhotoSet& set);

} // namespace spolvero
