#include "rays/source_look.h"

#include "bake/texel_maps.h"
#include "composite/base_image.h"
#include "composite/flatten.h"
#include "document/material_maps.h"
#include "image/colour.h"

#include <algorithm>

namespace spolvero {

SourceLook::SourceLook(const Document& document, const std::set<Channel>& channels, const Progress& progress)
    : m_document(document) {
    std::optional<Flattener> flattener;
    const auto imageOf = [&](Canvas canvas, bool hasHeight) -> SharedImage {
        const bool tilts = hasHeight && canvas.channel == Channel::Normal;
        if (document.layers.empty() && !tilts)
            return baseImage(document, canvas);
        if (!flattener)
            flattener.emplace(document);
        // Colour at 16 bits would double the memory that a scan's many textures take.
        const SampleType type = isColour(canvas.channel) ? SampleType::Byte : SampleType::Short;
        return std::make_shared<const Image>(tilts ? flattener->normalsWithHeight(canvas, type, 0)
                                                   : flattener->image(canvas, type, 0));
    };
    const std::vector<Canvas> canvases = document.canvases();
    for (size_t i = 0; i < canvases.size(); ++i) {
        const Canvas canvas = canvases[i];
        const std::vector<Channel> used = document.channelsOf(canvas.set);
        const bool hasHeight = std::ranges::contains(used, Channel::Height);
        for (const Channel channel : channels) {
            progress.report(static_cast<double>(i) / canvases.size());
            if (!std::ranges::contains(used, channel) && !(channel == Channel::Normal && hasHeight))
                continue;
            const SharedImage image = imageOf(canvas.in(channel), hasHeight);
            const bool isPlain = image->size() == ivec2(1);
            if (isPlain && texturesOf(document.model->materials[canvas.set], channel).empty())
                continue;
            if (!isPlain && !m_samplers.contains(canvas))
                m_samplers.try_emplace(canvas, texelMapOf(document, canvas));
            m_textures[canvas.in(channel)] = {image, isPlain ? nullptr : &m_samplers.at(canvas)};
            m_textured.insert(channel);
        }
    }
}

vec3 SourceLook::at(Channel channel, SurfaceSpot spot, const std::optional<TexturePlace>& place) const {
    if (const auto found = place ? m_textures.find(place->canvas.in(channel)) : m_textures.end();
        place && found != m_textures.end()) {
        const Image& image = *found->second.image;
        if (!found->second.sampler)
            return image.pixel({0, 0});
        return found->second.sampler->mean(place->uv, place->footprint,
                                           [&](ivec2 texel) { return image.pixel(texel); });
    }
    const Mesh& mesh = m_document.model->mesh;
    const uint32_t set = mesh.parts[mesh.partOf(spot.triangle)].material;
    const vec4 plain = plainValue(m_document.model->materials[set], channel);
    if (channel != Channel::BaseColour)
        return plain;
    return m_document.sets[set].background.value_or(
        mesh.colours.empty() ? plain : tinted(spot.amongVertices(mesh, mesh.colours), plain));
}

} // namespace spolvero
