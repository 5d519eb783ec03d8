#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// What lies under a canvas's layers: an image of the canvas's size or, for a plain colour, of one pixel.
/// The material's own texture comes back untouched when its size and colour allow. One that follows other UVs than
/// the painted ones is resampled through the mesh.
SharedImage baseImage(const Document& document, Canvas canvas);

/// Resamples those ahead of time, as far as 512 MB go, so that the window need not wait. Throws Cancelled.
void prepareBaseImages(const Document& document, const Progress& progress);

} // namespace spolvero
