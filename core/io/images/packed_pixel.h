#pragma once

#include "image/image.h"

namespace spolvero::images {

/// The bits of a packed pixel that hold red, green, blue and alpha. A channel without any is full.
using ChannelMasks = glm::uvec4;

constexpr ChannelMasks masks555{0x7c00, 0x3e0, 0x1f, 0};
constexpr ChannelMasks masks888{0xff0000, 0xff00, 0xff, 0};
constexpr ChannelMasks masks8888{0xff0000, 0xff00, 0xff, 0xff000000};

inline void unpackPixel(uint32_t packed, const ChannelMasks& masks, uint8_t* to) {
    for (int channel = 0; channel < 4; ++channel) {
        const uint64_t mask = masks[channel];
        to[channel] = mask ? ((packed & mask) * 255 + mask / 2) / mask : 255;
    }
}

} // namespace spolvero::images
