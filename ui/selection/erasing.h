#pragma once

#include "document/layer.h"
#include "paint/brush.h"

namespace spolvero {

/// The brush, set to take away a layer's paint in every channel, or to hide the layer where the target is its mask.
inline Brush erasingAll(Brush brush, const Layer& layer, StrokeTarget target) {
    brush.colour = vec3(0);
    brush.erases = target == StrokeTarget::Pixels;
    for (const auto& [canvas, image] : layer.pixels)
        brush.otherChannels[canvas.channel] = vec3(0);
    return brush;
}

} // namespace spolvero
