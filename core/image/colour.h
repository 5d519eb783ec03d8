#pragma once

#include "base/vectors.h"

#include <cmath>

namespace spolvero {

inline float linearFromSrgb(float value) {
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

inline float srgbFromLinear(float value) {
    return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
}

inline vec3 linearFromSrgb(vec3 colour) {
    return {linearFromSrgb(colour.r), linearFromSrgb(colour.g), linearFromSrgb(colour.b)};
}

inline vec3 srgbFromLinear(vec3 colour) {
    return {srgbFromLinear(colour.r), srgbFromLinear(colour.g), srgbFromLinear(colour.b)};
}

/// The product in linear light.
inline vec4 tinted(vec4 colour, vec4 tint) {
    if (vec3(tint) == vec3(1) || vec3(colour) == vec3(1))
        return colour * tint;
    return {srgbFromLinear(linearFromSrgb(vec3(colour)) * linearFromSrgb(vec3(tint))), colour.a * tint.a};
}

} // namespace spolvero
