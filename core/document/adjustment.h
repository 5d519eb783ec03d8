#pragma once

#include "document/channel.h"

#include <span>
#include <vector>

namespace spolvero {

enum class AdjustmentKind : uint8_t { Levels, Curves, HueSaturation, HighPass };

struct Levels {
    float inputBlack = 0;
    float inputWhite = 1;
    float gamma = 1; ///< Over 1 brightens.
    float outputBlack = 0;
    float outputWhite = 1;
};

/// What an adjustment layer does to one channel of the layers below it. Only the members of its kind count.
struct Adjustment {
    static constexpr float smallestRadius = 2;
    static constexpr float largestRadius = 60;

    AdjustmentKind kind = AdjustmentKind::Levels;
    Channel channel = Channel::BaseColour;
    Levels levels;
    std::vector<vec2> curve; ///< See `curveAt`. It follows those of the three components.
    std::vector<vec2> redCurve;
    std::vector<vec2> greenCurve;
    std::vector<vec2> blueCurve;
    float hue = 0;        ///< In turns.
    float saturation = 0; ///< From -1 to 1, as is the lightness.
    float lightness = 0;
    float radius = 16; ///< Texels: the standard deviation of the blur that a high pass takes away.
};

/// A smooth curve through points that are sorted by x. It never overshoots them, and is level beyond the ends.
/// With fewer than two points it is the identity.
float curveAt(std::span<const vec2> points, float x);
/// What levels or curves make of a value in each component.
vec3 toneOf(const Adjustment& adjustment, float value);

} // namespace spolvero
