#include "io/export/texture_plan.h"

#include "base/error.h"
#include "document/adjustment.h"
#include "document/fill.h"
#include "document/material_maps.h"

#include <algorithm>

namespace spolvero {
namespace {

bool holds(const std::vector<Channel>& channels, Channel channel) {
    return std::ranges::contains(channels, channel);
}

/// EXR is written as float, but layers have 16 bits, so only a float texture needs the memory of floats on the way.
SampleType sampleTypeFor(const Document& document, const PlannedTexture& texture, const ExportOptions& options) {
    SampleType own = SampleType::Byte;
    for (const Channel channel : texture.recipe.channels()) {
        if (const SharedImage image =
                textureOf(document.model->materials[texture.canvas.set], channel, texture.canvas.udim))
            own = std::max(own, image->type());
    }
    const std::string extension = lowerCaseExtension(texture.file);
    if (extension == ".exr")
        return std::max(own, SampleType::Short);
    return std::min(options.sampleType.value_or(texture.recipe.sampleType.value_or(own)),
                    extension == ".png" || extension.starts_with(".tif") ? SampleType::Short : SampleType::Byte);
}

bool hasOpacity(const Document& document, int set) {
    return holds(document.channelsOf(set), Channel::Opacity) ||
           plainValue(document.model->materials[set], Channel::Opacity).x < 1;
}

} // namespace

std::vector<PlannedTexture> planTextures(const Document& document, const Preset& preset, const WantedChannels& wanted,
                                         const ExportOptions& options, const std::string& extension, FileNames& names) {
    std::vector<PlannedTexture> textures;
    for (const Canvas canvas : document.canvases()) {
        std::vector<Channel> channels = wanted(canvas.set);
        const bool tilts = preset.heightInNormal && holds(document.channelsOf(canvas.set), Channel::Height);
        if (tilts && holds(channels, Channel::Height))
            channels.push_back(Channel::Normal);
        for (const PresetTexture& recipe : preset.textures) {
            if (!recipe.always &&
                std::ranges::none_of(recipe.channels(), [&](Channel c) { return holds(channels, c); }))
                continue;
            PlannedTexture& texture = textures.emplace_back(PlannedTexture{canvas, recipe});
            texture.heightInNormal = tilts;
            texture.file = names.ofTexture(canvas, recipe.name, extension);
            if (recipe.packsAlpha() && lowerCaseExtension(texture.file).starts_with(".jp"))
                throw Error(
                    toUtf8(texture.file.filename()),
                    translate("Export", "the preset puts a channel in this texture's alpha, and JPEG has none"));
            for (PackedValue& value : texture.recipe.values) {
                if (value.channel == Channel::Opacity && !hasOpacity(document, canvas.set))
                    value = {Channel::BaseColour, 3, value.inverted};
            }
            texture.sampleType = sampleTypeFor(document, texture, options);
        }
    }
    return textures;
}

ivec2 exportedSize(const Document& document, Canvas canvas, const ExportOptions& options) {
    return options.textureSide ? ivec2(std::clamp(*options.textureSide, smallestTextureSide, largestTextureSide))
                               : document.sets[canvas.set].size;
}

bool isPainted(const Document& document, int set, Channel channel, std::optional<int> udim) {
    const auto acts = [&](const Layer& layer) {
        const auto isOwn = [&](const auto& entry) {
            return entry.first == Canvas{set, udim.value_or(entry.first.udim), channel};
        };
        return std::ranges::any_of(layer.pixels, isOwn) || (layer.needsBake && channel == Channel::BaseColour) ||
               (layer.fill && layer.fill->channels.contains(channel)) ||
               (layer.adjustment && layer.adjustment->channel == channel);
    };
    return (channel == Channel::BaseColour && document.sets[set].background) ||
           std::ranges::any_of(document.layers, [&](const Layer& layer) {
               return acts(layer) && !holds(layer.mutedChannels, channel) && document.shows(layer);
           });
}

Document withOnlyTileOf(Document document, Canvas canvas) {
    for (TextureSet& set : document.sets)
        set.tiles.clear();
    document.sets[canvas.set].tiles = {canvas.udim};
    return document;
}

} // namespace spolvero
