#pragma once

#include "base/vectors.h"

#include <charconv>
#include <optional>
#include <string_view>

namespace spolvero {

/// From "#rrggbb".
inline std::optional<vec3> parseHexColour(std::string_view text) {
    unsigned bits = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], &text[6] + 1, bits, 16).ptr != &text[6] + 1)
        return std::nullopt;
    return vec3(bits >> 16, bits >> 8 & 255, bits & 255) / 255.0F;
}

} // namespace spolvero
