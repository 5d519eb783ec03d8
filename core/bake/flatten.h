#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// Gives the finished texture of each canvas to `take`, one at a time: all layers over the base, with the gutter
/// padded by `padding` texels or, without it, entirely. Needs a current OpenGL context.
void flattenCanvases(const Document& document, const std::function<SampleType(Canvas)>& typeOf,
                     std::optional<int> padding, const std::function<void(Canvas, const Image&)>& take,
                     const Progress& progress = {});

} // namespace spolvero
