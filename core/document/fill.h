#pragma once

#include "document/channel.h"
#include "image/image.h"

namespace spolvero {

struct FillChannel {
    vec3 value{1};     ///< Used where there is no image.
    SharedImage image; ///< Its alpha is the fill's.
};

/// What a fill layer lays over all of the surface.
struct Fill {
    std::map<Channel, FillChannel> channels;
    vec2 repeats{1}; ///< Of the images in a UV square.
};

/// The part of a mask that is computed rather than painted.
struct MaskGenerator {
    SharedImage image; ///< Fills each UV square. Its red shows the layer.
};

} // namespace spolvero
