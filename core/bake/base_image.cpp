#include "bake/base_image.h"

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

} // namespace

SharedImage baseImage(const Document& document, Canvas canvas) {
    const TextureSet& set = document.sets[canvas.set];
    const Material& material = document.model->materials[canvas.set];
    // A single texture repeats in every tile, as it did before the UVs were read as tiles.
    const auto texture = material.textures.find(material.texturesAreUdim ? canvas.udim : firstUdim);
    if (set.background || texture == material.textures.end())
        return std::make_shared<const Image>(
            Image::filled(ivec2(1), SampleType::Float, set.background.value_or(material.colour)));
    SharedImage image = texture->second;
    if (material.colour != vec4(1))
        image = std::make_shared<const Image>(tinted(*image, material.colour));
    if (image->size() != set.size && image->size() != ivec2(1))
        image = std::make_shared<const Image>(resized(*image, set.size));
    return image;
}

} // namespace spolvero
