#pragma once

#include "document/channel.h"
#include "document/model.h"
#include "document/photo.h"
#include "image/tiled_image.h"

namespace spolvero {

// Held by pointer, so that a document compares them by identity, and most code need not know them.
struct Adjustment;
struct Fill;
struct MaskGenerator;

/// One image to paint: a channel of one UDIM tile of one texture set.
struct Canvas {
    int set = 0;
    int udim = firstUdim;
    Channel channel = Channel::BaseColour;

    Canvas in(Channel other) const { return {set, udim, other}; }
    auto operator<=>(const Canvas&) const = default;
};

using CanvasImages = std::map<Canvas, TiledImage>;
using LayerId = uint32_t;

/// See docs/layers.md for the formulas.
enum class BlendMode : uint8_t {
    Normal,
    Darken,
    Multiply,
    ColourBurn,
    LinearBurn,
    Lighten,
    Screen,
    ColourDodge,
    Add,
    Overlay,
    SoftLight,
    HardLight,
    LinearLight,
    Difference,
    Exclusion,
    Subtract,
    Divide,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    AddSigned,    ///< For height: adds what differs from 0.5.
    NormalDetail, ///< For normals: tilts those below.
    PassThrough,  ///< For groups: their layers blend with what lies below the group.
};

/// One mask serves all of a layer's channels. What shows is the painted mask's share times the generator's.
struct MaskSettings {
    bool added = false; ///< Keeps a mask with no paint in sight in the window.
    bool enabled = true;
    bool inverted = false; ///< The painted mask's alpha shows the layer, so an empty one hides all.
    std::shared_ptr<const MaskGenerator> generator;

    bool operator==(const MaskSettings&) const = default;
};

/// One stack of layers spans every canvas, so a stroke across texture sets is one edit of one layer.
/// At most one of `photos`, `fill`, `adjustment` and `isGroup` is set; with none it is a paint layer.
struct Layer {
    LayerId id = 0;
    std::string name;
    bool visible = true;
    float opacity = 1;
    CanvasImages pixels;
    CanvasImages mask;              ///< Under base colour's canvases. Its alpha hides the layer.
    std::optional<PhotoSet> photos; ///< The pixels are baked from these.
    bool needsBake = false;         ///< The pixels are older than the photos' settings.
    std::shared_ptr<const Fill> fill;
    std::shared_ptr<const Adjustment> adjustment;
    bool isGroup = false;
    LayerId group = 0; ///< The group that holds it, or 0.
    BlendMode blend = BlendMode::Normal;
    std::map<Channel, BlendMode> channelBlends; ///< In place of `blend`.
    std::vector<Channel> mutedChannels;
    MaskSettings maskSettings;
    bool locked = false;
    bool alphaLocked = false;

    bool isPaintLayer() const { return !photos && !fill && !adjustment && !isGroup; }
    bool hasMask() const {
        return maskSettings.added || maskSettings.inverted || maskSettings.generator || !mask.empty();
    }
    BlendMode blendIn(Channel channel) const;
    bool operator==(const Layer&) const = default;
};

} // namespace spolvero
