#pragma once

#include "document/layer.h"

#include <algorithm>

namespace spolvero::test {

// After the W3C's "Compositing and Blending", where that has the mode.

inline double blendedComponent(BlendMode mode, double b, double s) {
    using enum BlendMode;
    switch (mode) {
    case Darken:
        return std::min(b, s);
    case Multiply:
        return b * s;
    case ColourBurn:
        return b == 1 ? 1 : s == 0 ? 0 : 1 - std::min(1.0, (1 - b) / s);
    case LinearBurn:
        return b + s - 1;
    case Lighten:
        return std::max(b, s);
    case Screen:
        return 1 - (1 - b) * (1 - s);
    case ColourDodge:
        return b == 0 ? 0 : s == 1 ? 1 : b / (1 - s);
    case Add:
        return b + s;
    case Overlay:
        return blendedComponent(HardLight, s, b);
    case SoftLight:
        return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b)
                        : b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b)) - b);
    case HardLight:
        return s <= 0.5 ? b * 2 * s : blendedComponent(Screen, b, 2 * s - 1);
    case LinearLight:
        return b + 2 * s - 1;
    case Difference:
        return std::abs(b - s);
    case Exclusion:
        return b + s - 2 * b * s;
    case Subtract:
        return b - s;
    case Divide:
        return b == 0 ? 0 : s == 0 ? 1 : b / s;
    case AddSigned:
        return b + s - 0.5;
    default:
        return s;
    }
}

inline dvec3 blendedColour(BlendMode mode, dvec3 below, dvec3 above) {
    const auto least = [](dvec3 c) { return std::min({c.r, c.g, c.b}); };
    const auto most = [](dvec3 c) { return std::max({c.r, c.g, c.b}); };
    const auto luminosity = [](dvec3 c) { return 0.3 * c.r + 0.59 * c.g + 0.11 * c.b; };
    const auto withLuminosityOf = [&](dvec3 c, dvec3 other) {
        const double l = luminosity(other);
        c += l - luminosity(c);
        if (least(c) < -1e-12)
            c = l + (c - l) * l / (l - least(c));
        return most(c) > 1 + 1e-12 ? l + (c - l) * (1 - l) / (most(c) - l) : c;
    };
    const auto withSaturationOf = [&](dvec3 c, dvec3 other) {
        return most(c) > least(c) ? (c - least(c)) * (most(other) - least(other)) / (most(c) - least(c)) : dvec3(0);
    };
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosityOf(withSaturationOf(above, below), below);
    case BlendMode::Saturation:
        return withLuminosityOf(withSaturationOf(below, above), below);
    case BlendMode::Colour:
        return withLuminosityOf(above, below);
    case BlendMode::Luminosity:
        return withLuminosityOf(below, above);
    default:
        return glm::clamp(dvec3(blendedComponent(mode, below.r, above.r), blendedComponent(mode, below.g, above.g),
                                blendedComponent(mode, below.b, above.b)),
                          0.0, 1.0);
    }
}

} // namespace spolvero::test
