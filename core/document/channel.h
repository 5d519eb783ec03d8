#pragma once

#include "base/vectors.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace spolvero {

/// Base colour and emissive are sRGB-encoded. The others are linear data, and those of one number hold it as a grey.
/// Height is 0.5 where flat. Normals are in MikkTSpace with green towards +v, as in glTF, and stored as n / 2 + 0.5.
enum class Channel : uint8_t { BaseColour, Opacity, Roughness, Metallic, Height, Normal, Emissive, Occlusion };

inline constexpr std::array allChannels{Channel::BaseColour, Channel::Opacity, Channel::Roughness, Channel::Metallic,
                                        Channel::Height,     Channel::Normal,  Channel::Emissive,  Channel::Occlusion};
/// The channels' names in files and on the command line.
inline constexpr std::array channelKeys{"baseColour", "opacity", "roughness", "metallic",
                                        "height",     "normal",  "emissive",  "occlusion"};

using ChannelValues = std::map<Channel, vec3>;

constexpr bool isColour(Channel channel) {
    return channel == Channel::BaseColour || channel == Channel::Emissive;
}

constexpr bool isOneNumber(Channel channel) {
    return !isColour(channel) && channel != Channel::Normal;
}

constexpr const char* keyOf(Channel channel) {
    return channelKeys[static_cast<size_t>(channel)];
}

std::optional<Channel> channelWithKey(std::string_view key);
/// For users, in their language.
std::string channelName(Channel channel);
/// What a channel holds where neither the material nor a layer says otherwise.
vec3 neutralValue(Channel channel);

} // namespace spolvero
