#pragma once

#include "document/document.h"

namespace spolvero {

/// A triangle's corner as `cornerLooks` in common/surface.glsl holds it.
struct CornerLooks {
    vec2 uv;
    uint32_t normal; ///< Ten bits an axis. Bit 30: the next edge only splits a polygon.
    uint32_t colour; ///< RGBA bytes: what shows where there is no texture.
};

/// For `unpackNormal` in common/surface.glsl.
uint32_t packNormal(vec3 normal);
std::vector<CornerLooks> cornerLooksOf(const Document& document);

} // namespace spolvero
