#pragma once

#include "base/progress.h"
#include "io/files.h"

namespace spolvero {

struct SampleFiles {
    Path mesh;    ///< An OBJ with UVs and no texture.
    Path cameras; ///< A COLMAP text folder.
    Path photos;  ///< A folder of JPEGs.
};

/// Generates a maiolica vase, and photos of it with their cameras, in `folder`. Throws Error and Cancelled.
SampleFiles writeSample(const Path& folder, const Progress& progress = {});

} // namespace spolvero
