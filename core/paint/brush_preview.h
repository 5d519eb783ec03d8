#pragma once

#include "base/progress.h"
#include "paint/brush.h"

namespace spolvero {

/// For each brush, a white stroke on nothing that swells and ebbs, as the engine paints it. A brush too large for the
/// picture is made smaller. Needs a current OpenGL context.
std::vector<Image> brushPreviews(const std::vector<Brush>& brushes, ivec2 size, const Progress& progress = {});

} // namespace spolvero
