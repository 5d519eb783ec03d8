#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

enum class BakeDirection : uint8_t { AlongNormal, Reflected, Refracted };

struct EnvironmentBake {
    BakeDirection direction = BakeDirection::AlongNormal;
    float blur = 1; ///< As a roughness. Along the normal, 1 gives the light on a matt surface.
    float refractiveIndex = 1.5F;
};

/// The document's environment or matcap as `view` sees it, as a layer's pixels in base colour.
/// Needs a current OpenGL context. Throws Error and Cancelled.
CanvasImages bakeEnvironment(const Document& document, const Camera& view, const EnvironmentBake& settings,
                             const Progress& progress = {});

} // namespace spolvero
