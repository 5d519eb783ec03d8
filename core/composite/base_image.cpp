#include "composite/base_image.h"

#include "base/parallel.h"
#include "image/colour.h"
#include "image/image_operations.h"

namespace spolvero {
namespace {

Image tinted(const Image& image, vec4 tint) {
    Image result(image.size(), image.type());
    const vec3 gain = linearFromSrgb(vec3(tint));
    parallelFor(image.size().y, [&](size_t y) {
        for (ivec2 at(0, y); at.x < image.size().x; ++at.x) {
            const vec4 colour = image.pixel(at);
            result.setPixel(at, vec4(srgbFromLinear(linearFromSrgb(vec3(colour)) * gain), colour.a * tint.a));
        }
    });
    return result;
}

Image oneNumberOf(const Image& image, int component, float factor) {
    Image grey = image.clone();
    changePixels(grey, [&](vec4 pixel) { return vec4(vec3(pixel[component] * factor), 1); });
    return grey;
}

SharedImage plainImage(vec4 colour) {
    return std::make_shared<const Image>(Image::filled(ivec2(1), SampleType::Float, colour));
}

SharedImage atSize(SharedImage image, ivec2 size) {
    return image->size() == size || image->size() == ivec2(1) ? std::move(image)
                                                              : std::make_shared<const Image>(resized(*image, size));
}

SharedImage baseOfMap(const Material& material, Canvas canvas, ivec2 size) {
    const auto found = material.maps.find(canvas.channel);
    if (found == material.maps.end())
        return plainImage(vec4(neutralValue(canvas.channel), 1));
    const TextureMap& map = found->second;
    const auto texture = map.textures.find(material.texturesAreUdim ? canvas.udim : firstUdim);
    if (texture == map.textures.end())
        return plainImage(vec4(canvas.channel == Channel::Normal ? neutralValue(canvas.channel) : map.factor, 1));
    SharedImage image = texture->second;
    if (isOneNumber(canvas.channel))
        image = std::make_shared<const Image>(oneNumberOf(*image, map.component, map.factor.x));
    else if (isColour(canvas.channel) && map.factor != vec3(1))
        image = std::make_shared<const Image>(tinted(*image, vec4(map.factor, 1)));
    return atSize(image, size);
}

} // namespace

SharedImage baseImage(const Document& document, Canvas canvas) {
    const TextureSet& set = document.sets[canvas.set];
    const Material& material = document.model->materials[canvas.set];
    if (canvas.channel != Channel::BaseColour)
        return baseOfMap(material, canvas, set.size);
    // A single texture repeats in every tile, as it did before the UVs were read as tiles.
    const auto texture = material.textures.find(material.texturesAreUdim ? canvas.udim : firstUdim);
    if (set.background || texture == material.textures.end())
        return plainImage(set.background.value_or(material.colour));
    SharedImage image = texture->second;
    if (material.colour != vec4(1))
        image = std::make_shared<const Image>(tinted(*image, material.colour));
    return atSize(image, set.size);
}

} // namespace spolvero
