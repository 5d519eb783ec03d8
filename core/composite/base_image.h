#pragma once

#include "document/document.h"

namespace spolvero {

/// What lies under a canvas's layers: an image of the canvas's size or, for a plain colour, of one pixel.
/// The material's own texture comes back untouched when its size and colour allow. One that follows other UVs than
/// the painted ones is resampled through the mesh.
SharedImage baseImage(const Document& document, Canvas canvas);

} // namespace spolvero
