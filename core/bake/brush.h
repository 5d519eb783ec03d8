#pragma once

#include "document/photo.h"

namespace spolvero {

/// Frozen when a stroke starts.
struct Brush {
    vec3 colour{1};    ///< sRGB-encoded.
    float radius = 24; ///< View pixels.
    float hardness = 0.5F;
    float opacity = 1; ///< The most that one stroke can cover.
    float flow = 1;    ///< What one pass lays down. Passes within a stroke build up.
    bool erases = false;
    bool pressureScalesFlow = true;
    bool pressureScalesRadius = false;
    AngleFade angleFade;
    VisibilityTest visibility = VisibilityTest::Hybrid;
    bool cullBackFaces = true;
};

struct StrokePoint {
    vec2 position; ///< View pixels from the top left corner.
    float pressure = 1;
};

/// Painting on a mask hides the layer there, and erasing shows it again.
enum class StrokeTarget : uint8_t { Pixels, Mask };

} // namespace spolvero
