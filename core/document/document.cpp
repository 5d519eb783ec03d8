#include "document/document.h"

#include "document/adjustment.h"
#include "document/fill.h"
#include "document/material_maps.h"
#include "geometry/udim.h"

#include <algorithm>
#include <set>

namespace spolvero {

namespace {

/// A bump map does not say how deep it is, and most are fine grain.
constexpr float heightRangeOfBumpMaps = 0.002F;

} // namespace

std::string unusedSetName(const std::vector<TextureSet>& sets, const std::string& materialName) {
    const std::string wanted = materialName.empty() ? "material" : materialName;
    std::string name = wanted;
    for (int number = 2; std::ranges::contains(sets, name, &TextureSet::name); ++number)
        name = wanted + "_" + std::to_string(number);
    return name;
}

std::vector<Canvas> Document::canvases() const {
    std::vector<Canvas> all;
    for (size_t set = 0; set < sets.size(); ++set) {
        for (const int udim : sets[set].tiles)
            all.push_back({static_cast<int>(set), udim});
    }
    return all;
}

BlendMode Layer::blendIn(Channel channel) const {
    if (const auto own = channelBlends.find(channel); own != channelBlends.end())
        return own->second;
    // A mode that suits colours would bend every normal.
    return channel == Channel::Normal && blend < BlendMode::NormalDetail ? BlendMode::Normal : blend;
}

std::vector<Channel> Document::channelsOf(int set) const {
    std::set<Channel> used{Channel::BaseColour};
    for (const auto& [channel, map] : model->materials[set].maps) {
        if (!map.textures.empty())
            used.insert(channel);
    }
    for (const Layer& each : layers) {
        for (const auto& [canvas, image] : each.pixels) {
            if (canvas.set == set)
                used.insert(canvas.channel);
        }
        for (const Channel channel : allChannels) {
            if ((each.fill && each.fill->channels.contains(channel)) ||
                (each.adjustment && each.adjustment->channel == channel))
                used.insert(channel);
        }
    }
    return {used.begin(), used.end()};
}

bool Document::shows(const Layer& inner) const {
    const Layer* around = layer(inner.group);
    return inner.visible && (!around || shows(*around));
}

bool Document::locks(const Layer& inner) const {
    const Layer* around = layer(inner.group);
    return inner.locked || (around && locks(*around));
}

const Layer* Document::layer(LayerId id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

Layer* Document::layer(LayerId id) {
    return const_cast<Layer*>(static_cast<const Document*>(this)->layer(id));
}

Layer& Document::addLayer(std::string name) {
    const LayerId highest = layers.empty() ? 0 : std::ranges::max_element(layers, {}, &Layer::id)->id;
    return layers.emplace_back(Layer{.id = highest + 1, .name = std::move(name)});
}

Document newDocument(std::shared_ptr<const Model> model, const DocumentOptions& options) {
    Document document;
    for (const Material& material : model->materials) {
        const UvSquares squares = findUvSquares(model->mesh, document.sets.size());
        TextureSet set{.name = unusedSetName(document.sets, material.name), .background = options.background};
        // A single texture of its own says that the material's UVs are meant to wrap.
        set.udim = options.udim || material.texturesAreUdim || (squares.looksLikeUdim && !hasTextures(material));
        if (set.udim || squares.udims.empty())
            set.tiles = squares.udims;
        set.size = options.textureSide ? ivec2(*options.textureSide) : sizeThatSuits(model->mesh, material);
        if (!texturesOf(material, Channel::Height).empty())
            document.heightRange = heightRangeOfBumpMaps;
        document.sets.push_back(std::move(set));
    }
    for (const Part& part : model->mesh.parts)
        document.parts.push_back({.twoSided = model->materials[part.material].twoSided});
    if (model->zIsUp)
        document.uprightFromMesh = {dvec3(1, 0, 0), dvec3(0, 0, -1), dvec3(0, 1, 0)};
    document.model = std::move(model);
    return document;
}

} // namespace spolvero
