#pragma once

#include "base/progress.h"
#include "document/selection.h"
#include "tools/regions.h"

namespace spolvero {

// A null selection confines nothing. It is what these give when nothing is left.

enum class SelectionMode : uint8_t { Replace, Add, Subtract, Intersect };

/// Subtracting from no selection starts from the whole model.
SharedSelection selectionWith(const PaintContext& context, const SharedSelection& before, const SurfaceRegion& region,
                              SelectionMode mode);
SharedSelection wholeSelection();
SharedSelection invertedSelection(const SharedSelection& selection);
/// The document's selection, faded along the surface over about `radius` texels to each side of its edge.
/// Needs no OpenGL.
SharedSelection featheredSelection(const Document& document, float radius, const Progress& progress = {});

} // namespace spolvero
