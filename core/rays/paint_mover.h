#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// Gives some canvases of `document` what the same layers of `old`, and their masks, hold at the same place on the
/// surface. That is the same place in the same triangle if the meshes have the same triangles, and otherwise the
/// nearest point that faces the same way. Both meshes are in one space.
/// Returns the share of the texels that had no old surface near. Throws Error and Cancelled.
double movePaint(const Document& old, Document& document, const std::vector<Canvas>& canvases,
                 const Progress& progress);

} // namespace spolvero
