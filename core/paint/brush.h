#pragma once

#include "document/channel.h"
#include "document/photo.h"
#include "paint/stroke_point.h"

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
    bool paintsColour = true;
    ChannelValues otherChannels; ///< Painted, or erased, along with the colour.

    ChannelValues values() const {
        ChannelValues all = otherChannels;
        if (paintsColour)
            all[Channel::BaseColour] = colour;
        return all;
    }
};

} // namespace spolvero
