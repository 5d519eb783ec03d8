#include "document/channel.h"

#include "base/text.h"

namespace spolvero {

std::optional<Channel> channelWithKey(std::string_view key) {
    for (const Channel channel : allChannels) {
        if (key == keyOf(channel))
            return channel;
    }
    return std::nullopt;
}

std::string channelName(Channel channel) {
    const std::array names{translate("Channel", "Base colour"), translate("Channel", "Opacity"),
                           translate("Channel", "Roughness"),   translate("Channel", "Metallic"),
                           translate("Channel", "Height"),      translate("Channel", "Normal"),
                           translate("Channel", "Emissive"),    translate("Channel", "Occlusion")};
    return names.at(static_cast<size_t>(channel)).str();
}

vec3 neutralValue(Channel channel) {
    constexpr std::array values{vec3(0.8F),          vec3(1), vec3(0.6F), vec3(0), vec3(0.5F),
                                vec3(0.5F, 0.5F, 1), vec3(0), vec3(1)};
    return values.at(static_cast<size_t>(channel));
}

} // namespace spolvero
