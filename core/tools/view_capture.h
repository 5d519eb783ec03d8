#pragma once

#include "base/progress.h"
#include "paint/stroke_point.h"
#include "render/view.h"
#include "tools/artwork.h"

namespace spolvero {

// Each of these makes an easel of its own, so it needs a current OpenGL context. They throw Error and Cancelled.

/// The same view with a longer side of so many pixels.
View viewResizedTo(View view, int longestSide);

/// The base colour of all layers, unlit, at 16 bits; transparent where no texture shows.
Image unlitPictureOf(const Document& document, const View& view, const Progress& progress = {});
/// The pixels of a new layer that holds what was changed in such a picture, and nothing else. Differences no larger
/// than saving at 8 bits makes do not count. Throws Error when the two differ in size.
CanvasImages projectedChanges(Document document, const View& view, const Image& original, const Image& edited,
                              const Progress& progress = {});

struct Clipping {
    Artwork artwork;
    Box2 area; ///< In the view that it came from.
};

/// What a view shows of the selection, or without one of the model, at the sharpness of its texels: from a layer or its
/// mask or, for layer 0, from all layers. Nothing when none of that is in sight.
std::optional<Clipping> clippingOf(const Document& document, const View& view, LayerId layer, StrokeTarget target,
                                   const Progress& progress = {});

} // namespace spolvero
