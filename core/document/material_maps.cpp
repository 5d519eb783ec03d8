#include "document/material_maps.h"

#include "base/parallel.h"
#include "document/document.h"
#include "geometry/uv_triangle.h"
#include "image/colour.h"
#include "image/image_operations.h"

#include <algorithm>
#include <bitset>

namespace spolvero {
namespace {

const TextureMap* mapOf(const Material& material, Channel channel) {
    const auto found = material.maps.find(channel);
    return found == material.maps.end() || channel == Channel::BaseColour ? nullptr : &found->second;
}

/// Component k of each pixel becomes `change(k, component from[k])`, by way of a table where samples are integers.
SharedImage remapped(const Image& image, glm::ivec4 from, const std::function<float(int, float)>& change) {
    Image result(image.size(), image.type());
    visitSampleType(image.type(), [&]<class Sample>(Sample) {
        std::vector<std::array<Sample, 4>> table;
        for (int value = 0; std::is_integral_v<Sample> && value <= static_cast<int>(fullSample<Sample>); ++value) {
            table.emplace_back();
            for (int k = 0; k < 4; ++k)
                table.back()[k] = toSample<Sample>(change(k, static_cast<float>(value) / fullSample<Sample>));
        }
        parallelFor(image.size().y, [&](int y) {
            const Sample* source = image.row<Sample>(y);
            Sample* target = result.row<Sample>(y);
            for (int x = 0; x < image.size().x; ++x, source += 4, target += 4) {
                for (int k = 0; k < 4; ++k) {
                    if constexpr (std::is_integral_v<Sample>)
                        target[k] = table[source[from[k]]][k];
                    else
                        target[k] = change(k, source[from[k]]);
                }
            }
        });
    });
    return std::make_shared<const Image>(std::move(result));
}

SharedImage tinted(const Image& image, vec4 tint, bool keepsAlpha) {
    return remapped(image, {0, 1, 2, 3}, [&](int k, float value) {
        if (k == 3)
            return keepsAlpha ? value * tint.a : 1;
        return tint[k] == 1 ? value : srgbFromLinear(linearFromSrgb(value) * linearFromSrgb(tint[k]));
    });
}

SharedImage steepened(const Image& normals, float strength) {
    Image result = normals.clone();
    changePixels(result, [strength](vec4 stored) {
        const vec3 normal = (2.0F * vec3(stored) - 1.0F) * vec3(strength, strength, 1);
        const float length = glm::length(normal);
        return vec4(std::isnormal(length) ? normal / (2 * length) + 0.5F : neutralValue(Channel::Normal), 1);
    });
    return std::make_shared<const Image>(std::move(result));
}

} // namespace

const std::map<int, SharedImage>& texturesOf(const Material& material, Channel channel) {
    static const std::map<int, SharedImage> none;
    const TextureMap* map = mapOf(material, channel);
    return channel == Channel::BaseColour ? material.textures : map ? map->textures : none;
}

SharedImage textureOf(const Material& material, Channel channel, int udim) {
    const std::map<int, SharedImage>& textures = texturesOf(material, channel);
    const auto found = textures.find(material.texturesAreUdim ? udim : firstUdim);
    return found == textures.end() ? nullptr : found->second;
}

bool hasTextures(const Material& material) {
    return std::ranges::any_of(allChannels, [&](Channel channel) { return !texturesOf(material, channel).empty(); });
}

void splitIntoTiles(Material& material, const std::vector<int>& udims) {
    material.texturesAreUdim = true;
    const auto repeat = [&](std::map<int, SharedImage>& textures) {
        if (textures.empty())
            return;
        const SharedImage only = textures.begin()->second;
        for (const int udim : udims)
            textures[udim] = only;
    };
    repeat(material.textures);
    for (auto& [channel, map] : material.maps)
        repeat(map.textures);
}

std::optional<UvMapping> mappingOf(const Mesh& mesh, const Material& material, Channel channel) {
    const TextureMap* map = mapOf(material, channel);
    const std::optional<UvMapping>& mapping = map ? map->mapping : material.mapping;
    const bool isOwn = mapping && mapping != material.paintedUvs && mapping->uvSet < mesh.uvSets.size();
    return isOwn && !texturesOf(material, channel).empty() ? mapping : std::nullopt;
}

ivec2 sizeThatSuits(const Mesh& mesh, const Material& material) {
    constexpr int leastSideOfMaps = 64;
    ivec2 size(0);
    for (const Channel channel : allChannels) {
        for (const auto& [udim, texture] : texturesOf(material, channel)) {
            if (!mappingOf(mesh, material, channel))
                size = glm::max(size, texture->size());
        }
    }
    const bool decides = !material.textures.empty() ? size.x > 0 : std::max(size.x, size.y) >= leastSideOfMaps;
    return decides ? fitWithin(size, largestTextureSide) : TextureSet().size;
}

vec4 plainValue(const Material& material, Channel channel) {
    if (channel == Channel::BaseColour)
        return material.colour;
    const TextureMap* map = mapOf(material, channel);
    if (!map || channel == Channel::Normal || (channel != Channel::Opacity && !map->textures.empty()))
        return {neutralValue(channel), 1};
    return {glm::clamp(isOneNumber(channel) ? vec3(map->factor.x) : map->factor, 0.0F, 1.0F), 1};
}

SharedImage textureAsShown(const Material& material, Channel channel, SharedImage texture) {
    const TextureMap* map = mapOf(material, channel);
    if (!map)
        return material.colour == vec4(1) ? std::move(texture) : tinted(*texture, material.colour, true);
    if (channel == Channel::Normal && map->strength != 1)
        return steepened(*texture, map->strength);
    const vec3 factor = channel == Channel::Normal ? vec3(1) : glm::clamp(map->factor, 0.0F, 1.0F);
    if (!isOneNumber(channel))
        return factor == vec3(1) && texture->isOpaque() ? std::move(texture) : tinted(*texture, vec4(factor, 1), false);
    const float strength = channel == Channel::Occlusion ? std::clamp(map->strength, 0.0F, 1.0F) : 1;
    return remapped(*texture, glm::ivec4(std::clamp(map->component, 0, 3)),
                    [&](int k, float value) { return k == 3 ? 1 : (value * strength + (1 - strength)) * factor.x; });
}

vec2 mappedUv(const Mesh& mesh, const std::optional<UvMapping>& mapping, size_t corner) {
    if (!mapping)
        return mesh.uvs[corner];
    const vec2 uv = mapping->transform * vec3(mesh.uvSets[mapping->uvSet].uvs[corner], 1);
    constexpr float farthest = 1e18F;
    return std::abs(uv.x) < farthest && std::abs(uv.y) < farthest ? uv : vec2(0);
}

void paintOnUvs(Model& model, size_t material, const UvMapping& mapping) {
    Material& own = model.materials[material];
    const auto pin = [&](std::optional<UvMapping>& followed, bool isTextured) {
        if (!followed)
            followed = own.paintedUvs;
        if (!isTextured || followed == mapping)
            followed.reset();
    };
    pin(own.mapping, !own.textures.empty());
    for (auto& [channel, map] : own.maps)
        pin(map.mapping, !map.textures.empty());
    own.paintedUvs = mapping;
    for (const Part& part : model.mesh.parts) {
        const size_t first = 3 * size_t{part.firstTriangle};
        for (size_t i = 0; part.material == material && part.hasUvs && i < 3 * size_t{part.triangleCount}; ++i)
            model.mesh.uvs[first + i] = mappedUv(model.mesh, own.paintedUvs, first + i);
    }
}

double timesCovered(const Mesh& mesh, size_t material, const std::optional<UvMapping>& mapping) {
    constexpr int side = 128;
    constexpr int mostRepeats = 8; // along each axis of one triangle
    constexpr size_t enoughHits = 64 * side * side;
    std::bitset<side * side> covered;
    size_t hits = 0;
    for (const Part& part : mesh.parts) {
        for (size_t i = 0; part.material == material && i < part.triangleCount && hits < enoughHits; ++i) {
            UvTriangle triangle;
            for (int k = 0; k < 3; ++k)
                triangle.corners[k] = mappedUv(mesh, mapping, 3 * (part.firstTriangle + i) + k);
            const dvec2 square = glm::floor(triangle.bounds().low);
            for (dvec2& corner : triangle.corners)
                corner = (corner - square) * double{side};
            triangle.forEachRow(ivec2(side * mostRepeats), [&](int y, int first, int end) {
                for (int x = first; x < end; ++x, ++hits)
                    covered.set(y % side * side + x % side);
            });
        }
    }
    return hits == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(covered.count());
}

} // namespace spolvero
