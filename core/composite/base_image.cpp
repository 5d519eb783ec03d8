#include "composite/base_image.h"

#include "document/material_maps.h"
#include "document/resampler.h"
#include "image/image_operations.h"

namespace spolvero {
namespace {

SharedImage plainImage(vec4 colour) {
    return std::make_shared<const Image>(Image::filled(ivec2(1), SampleType::Float, colour));
}

/// Repeating texels have no room for what differs from one repeat to the next, such as baked occlusion.
bool canHold(const Document& document, Canvas canvas, const UvMapping& mapping) {
    const Mesh& mesh = document.model->mesh;
    const std::optional<UvMapping>& painted = document.model->materials[canvas.set].paintedUvs;
    return canvas.channel == Channel::BaseColour || document.sets[canvas.set].udim ||
           (painted && painted->uvSet == mapping.uvSet) ||
           timesCovered(mesh, canvas.set) <= slightOverlap * std::max(1.0, timesCovered(mesh, canvas.set, mapping));
}

} // namespace

SharedImage baseImage(const Document& document, Canvas canvas) {
    const TextureSet& set = document.sets[canvas.set];
    const Mesh& mesh = document.model->mesh;
    const Material& material = document.model->materials[canvas.set];
    if (set.background && canvas.channel == Channel::BaseColour)
        return plainImage(*set.background);
    if (const std::optional<UvMapping> mapping = mappingOf(mesh, material, canvas.channel)) {
        if (!canHold(document, canvas, *mapping))
            return plainImage(plainValue(material, canvas.channel));
        const Resampler resampler(document, mesh, canvas.set, set.size,
                                  set.udim ? std::optional(canvas.udim) : std::nullopt);
        return std::make_shared<const Image>(resampler.base(canvas.channel, false, {}));
    }
    SharedImage image = textureOf(material, canvas.channel, canvas.udim);
    if (!image)
        return plainImage(plainValue(material, canvas.channel));
    image = textureAsShown(material, canvas.channel, std::move(image));
    if (image->size() == set.size || image->size() == ivec2(1))
        return image;
    return std::make_shared<const Image>(resized(*image, set.size));
}

} // namespace spolvero
