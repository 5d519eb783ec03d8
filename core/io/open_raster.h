#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

constexpr size_t mostOpenRasterLayers = 1000;

/// The layers of one canvas, over the model's own texture. Masks and fills become pixels. Needs a current OpenGL
/// context. Throws Error and Cancelled.
Bytes encodeOpenRaster(const Document& document, Canvas canvas, SampleType type, const Progress& progress = {});

/// A stack of its own on one canvas, stretched to `size`, whose last layer is a group around all others.
/// Throws Error, which gives only the cause, and Cancelled.
std::vector<Layer> decodeOpenRaster(std::string_view content, Canvas canvas, ivec2 size, Notices& notices,
                                    const Progress& progress = {});

} // namespace spolvero
