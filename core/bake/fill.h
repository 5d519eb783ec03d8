#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// Makes all of the surface opaque, by laying under `pixels` the colour that spreads from them along the surface:
/// across UV seams and texture sets, and never through a wall.
CanvasImages withUnseenFilled(const Document& document, CanvasImages pixels, const Progress& progress = {});

} // namespace spolvero
