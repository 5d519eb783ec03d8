#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/layer_edits.h"

/// Merges need a current OpenGL context. They throw Cancelled, and Error for layers that are locked or not yet baked.
namespace spolvero {

/// One paint layer that is to take the place of several.
struct Merge {
    LayerIds replaced; ///< Bottom first, in one group.
    Layer layer;
    /// How the picture would change, and what hidden work would be lost. Empty when there is neither.
    Notices losses;

    void applyTo(Document& document) const;
};

/// Of a layer and the next one below it in its group, which must exist.
Merge mergeDown(const Document& document, LayerId layer, const Progress& progress = {});
/// Turns a group, a fill or a photo layer into paint. It keeps its mask, opacity and look.
Merge mergeAlone(const Document& document, LayerId layer, const Progress& progress = {});
/// Of the visible layers that are in no group, of which there must be one. The hidden ones stay.
Merge mergeVisible(const Document& document, const Progress& progress = {});

} // namespace spolvero
