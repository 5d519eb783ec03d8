#include "base/parallel.h"
#include "document/document.h"
#include "document/material_maps.h"
#include "io/meshes/readers.h"

#include <cstring>

namespace spolvero::meshes {
namespace {

constexpr float strayUvs = 0.02F; // as rounding and careless layouts leave them
constexpr float mostSquares = 4;  // along each axis
/// Within this, a sliver that looks wrong is better than a texture that no longer fits the artist's UVs.
constexpr float leastSquares = 1.25F;

/// In whole eighths of a square, so that texels stay on texels.
Box2 reachOfUvs(const Mesh& mesh, size_t material) {
    Box2 reach{vec2(0), vec2(1)};
    for (const Part& part : mesh.parts) {
        for (size_t i = 0; part.material == material && i < 3 * size_t{part.triangleCount}; ++i)
            reach.add(mesh.uvs[3 * size_t{part.firstTriangle} + i]);
    }
    return {glm::floor((reach.low + strayUvs) * 8.0F) / 8.0F, glm::ceil((reach.high - strayUvs) * 8.0F) / 8.0F};
}

int texelAt(float coordinate, Wrap wrap, int size) {
    const float within = wrap == Wrap::Clamp    ? coordinate
                         : wrap == Wrap::Repeat ? glm::fract(coordinate)
                                                : 1 - std::abs(2 * glm::fract(coordinate / 2) - 1);
    return glm::clamp(static_cast<int>(within * static_cast<float>(size)), 0, size - 1);
}

SharedImage unrolled(const Image& image, const Box2& reach, std::array<Wrap, 2> wraps) {
    Image result(glm::min(ivec2(glm::ceil(vec2(image.size()) * reach.size())), largestTextureSide), image.type());
    parallelFor(result.size().y, [&](size_t y) {
        for (ivec2 at(0, y); at.x < result.size().x; ++at.x) {
            const vec2 fromTop =
                vec2(reach.low.x, 1 - reach.high.y) + (vec2(at) + 0.5F) / vec2(result.size()) * reach.size();
            const uint8_t* row = image.row(texelAt(fromTop.y, wraps[1], image.size().y));
            std::memcpy(result.row(at.y) + at.x * image.pixelBytes(),
                        row + texelAt(fromTop.x, wraps[0], image.size().x) * image.pixelBytes(), image.pixelBytes());
        }
    });
    return std::make_shared<const Image>(std::move(result));
}

} // namespace

void unrollTextures(Model& model, size_t index, const MaterialSource& source, Notices& notices) {
    Material& material = model.materials[index];
    std::map<Channel, std::array<Wrap, 2>> following;
    for (const auto& [channel, texture] : source.textures) {
        if (!texturesOf(material, channel).empty() && !mappingOf(model.mesh, material, channel))
            following[channel] = texture.wraps;
    }
    if (material.texturesAreUdim ||
        std::ranges::all_of(following, [](const auto& entry) { return entry.second == std::array<Wrap, 2>{}; }))
        return;
    const Box2 reach = reachOfUvs(model.mesh, index);
    if (glm::all(glm::lessThanEqual(reach.size(), vec2(leastSquares))) ||
        !glm::all(glm::lessThanEqual(reach.size(), vec2(mostSquares))))
        return;

    notices.push_back(translate("Meshes", "The UVs of “%1” leave a texture that is clamped or mirrored, so it was "
                                          "extended. Export as glTF or OBJ, which carry the UVs that fit it.")
                          .arg(material.name)
                          .str());
    if (model.mesh.uvSets.empty())
        model.mesh.uvSets.push_back({.uvs = model.mesh.uvs});
    UvMapping fitted = material.paintedUvs.value_or(UvMapping());
    const vec2 scale = 1.0F / reach.size();
    fitted.transform =
        glm::mat3(vec3(scale.x, 0, 0), vec3(0, scale.y, 0), vec3(-reach.low * scale, 1)) * fitted.transform;
    paintOnUvs(model, index, fitted);
    for (const auto& [channel, wraps] : following) {
        const bool isBase = channel == Channel::BaseColour;
        SharedImage& image = (isBase ? material.textures : material.maps[channel].textures).begin()->second;
        image = unrolled(*image, reach, wraps);
        (isBase ? material.mapping : material.maps[channel].mapping).reset();
    }
}

} // namespace spolvero::meshes
