#pragma once

#include "base/progress.h"
#include "io/export/texture_plan.h"

namespace spolvero {

/// Gets each texture's encoded file, on any thread but one at a time.
using TextureSink = std::function<void(const PlannedTexture&, Bytes)>;

/// Flattens, packs and encodes. Needs a current OpenGL context. Throws Error and Cancelled.
void encodeTextures(const Document& document, const std::vector<PlannedTexture>& textures, const ExportOptions& options,
                    const TextureSink& sink, const Progress& progress);

} // namespace spolvero
