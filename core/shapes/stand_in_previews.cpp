#include "shapes/stand_in_previews.h"

#include "base/error.h"
#include "io/image_file.h"

namespace spolvero {
namespace {

constexpr int previewedPhotoSide = 2048;
/// Only the projector's lens is of use here.
constexpr int unusedDepthSide = 256;

bool fillsBaseColour(const Layer* layer) {
    return layer && layer->fill && layer->fill->channels.contains(Channel::BaseColour);
}

} // namespace

const Program* StandInPreviews::use(Gpu& gpu, const Document& document, const GpuMesh& mesh, const Shape& shape) {
    std::erase_if(m_photos, [&](const auto& entry) { return !findShape(document.shapes, entry.first); });
    const Layer* layer = document.layer(shape.previewedLayer);
    if (fillsBaseColour(layer))
        return useFill(gpu, *layer, shape);
    return layer && layer->photos ? usePhoto(gpu, mesh, *layer->photos, shape) : nullptr;
}

const Program* StandInPreviews::useFill(Gpu& gpu, const Layer& layer, const Shape& shape) {
    std::optional<PatternUse> use = PatternUse::of(*layer.fill, Channel::BaseColour);
    if (!use)
        return nullptr;
    // A shape has no UVs.
    if (use->mapping.kind == MappingKind::Uv) {
        use->mapping.kind = MappingKind::Triplanar;
        use->mapping.transform = shape.transform;
    }
    return m_patterns.use(gpu, "shapes/preview_fill.frag", *use);
}

const Program* StandInPreviews::usePhoto(Gpu& gpu, const GpuMesh& mesh, const PhotoSet& set, const Shape& shape) {
    if (shape.previewedPhoto >= set.photos.size() || !set.photos[shape.previewedPhoto].camera.lens->isUsable())
        return nullptr;
    const Photo& photo = set.photos[shape.previewedPhoto];
    LoadedPhoto& loaded = m_photos[shape.id];
    if (std::exchange(loaded.file, photo.file) != photo.file) {
        try {
            const auto image = std::make_shared<const Image>(readPhoto(photo.file, previewedPhotoSide));
            loaded.texture.load(PreparedPhoto(image), {ivec2(0), image->size()});
            loaded.isReadable = true;
        } catch (const Error&) { // the layer's own bake tells the user
            loaded.isReadable = false;
        }
    }
    if (!loaded.isReadable)
        return nullptr;
    if (loaded.projector.camera() != photo.camera || loaded.maxTheta != set.settings.maxTheta) {
        loaded.maxTheta = set.settings.maxTheta;
        loaded.projector.aim(gpu, mesh, Frustum(photo.camera, loaded.maxTheta, unusedDepthSide));
    }
    return &loaded.texture.use(gpu, "shapes/preview_photo.frag", mesh, loaded.projector, photo, set.settings);
}

vec3 plainColourOf(const Document& document, const Shape& shape) {
    const Layer* layer = document.layer(shape.previewedLayer);
    return fillsBaseColour(layer) && !PatternUse::of(*layer->fill, Channel::BaseColour)
               ? layer->fill->channels.at(Channel::BaseColour).value
               : shape.colour;
}

} // namespace spolvero
