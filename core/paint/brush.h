#pragma once

#include "document/channel.h"
#include "document/photo.h"
#include "paint/stroke_point.h"
#include "paint/symmetry.h"

namespace spolvero {

struct BrushTip;

/// What turns a brush's tip, besides its own angle.
enum class AngleSource : uint8_t { Fixed, Stroke, Tilt };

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

    std::shared_ptr<const BrushTip> tip; ///< Null for the round one, which alone has a hardness.
    float spacing = 0;                   ///< From dab to dab, in diameters. 0 draws an unbroken line.
    float roundness = 1;                 ///< The tip's height over its width.
    float angle = 0;                     ///< Radians, anticlockwise on the screen.
    AngleSource angleSource = AngleSource::Fixed;
    float scatter = 0; ///< How far a dab may stray, in diameters.
    /// The share of its size, of a half turn either way, and of its opacity that chance may take from a dab.
    float sizeJitter = 0;
    float angleJitter = 0;
    float opacityJitter = 0;
    float grain = 0; ///< How much the tooth of a paper breaks up the paint.
    uint32_t seed = 0;

    bool pressureScalesOpacity = false;
    /// From the pen's pressure to a share of each setting: see `curveAt`.
    std::vector<vec2> radiusCurve;
    std::vector<vec2> opacityCurve;
    std::vector<vec2> flowCurve;
    float tiltWidening = 0; ///< The share by which the radius grows when the pen lies low.
    float stabiliser = 0;   ///< Logical pixels by which the brush trails the pointer, in the window only.

    float worldRadius = 0;      ///< In the mesh's units. Unless it is 0, it takes the place of `radius`.
    bool paintsThrough = false; ///< Reaches all surface under the brush, seen or not.
    Symmetry symmetry;

    ChannelValues values() const {
        ChannelValues all = otherChannels;
        if (paintsColour)
            all[Channel::BaseColour] = colour;
        return all;
    }
    /// Otherwise a stroke is a chain of capsules.
    bool laysDabs() const {
        return tip || spacing > 0 || roundness < 1 || scatter > 0 || sizeJitter > 0 || opacityJitter > 0;
    }

    bool operator==(const Brush&) const = default;
};

} // namespace spolvero
