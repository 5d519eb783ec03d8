#pragma once

#include "bake/photo_stream.h"
#include "blend/survey.h"

namespace spolvero {

/// Looks at every photo of the set once, at reduced size. A photo that is off and cannot be read shows nothing.
Survey surveyPhotos(Gpu& gpu, const GpuMesh& gpuMesh, const Document& document, const PhotoSet& set,
                    PhotoSource& source, const Progress& progress);

} // namespace spolvero
