#include "render/view_overlay.h"

namespace spolvero {
namespace {

/// Coarser than the bake's, so that a photo can be dragged.
constexpr int previewVisibilitySide = 1536;

Texture texelSizesOf(const Document& document) {
    std::vector<vec2> sizes;
    sizes.reserve(document.sets.size());
    for (const TextureSet& set : document.sets)
        sizes.push_back(1.0F / vec2(set.size));
    return Texture::buffer(Format::Rg32F, std::as_bytes(std::span(sizes)));
}

} // namespace

void ViewOverlay::setPreview(const std::optional<PhotoPreview>& preview) {
    m_preview = preview;
}

void ViewOverlay::aimAtPreview(Gpu& gpu, const GpuMesh& mesh, const PhotoPreview& preview) {
    if (const std::pair wanted(preview.photo.camera, preview.settings.maxTheta); wanted != m_aimedAt) {
        m_projector.aim(gpu, mesh, Frustum(wanted.first, wanted.second, previewVisibilitySide));
        m_aimedAt = wanted;
    }
    if (preview.image && preview.image != m_loaded) {
        m_photo.load(PreparedPhoto(preview.image), {ivec2(0), preview.image->size()});
        m_loaded = preview.image;
    }
}

const Target* ViewOverlay::draw(Gpu& gpu, const Document& document, const GpuMesh& mesh, const Projector& view,
                                const ViewBuffers& buffers, const ViewStyle& style) {
    const bool diagnostic = style.isDiagnostic();
    if (!diagnostic && !(m_preview && m_preview->image))
        return nullptr;
    if (m_picture.texture.size() != buffers.size())
        m_picture = Target(buffers.size(), Format::Rgba8);
    if (m_preview)
        aimAtPreview(gpu, mesh, *m_preview);
    // Without a photo, diagnostic pictures are of the view's own camera.
    const PhotoPreview shown = m_preview.value_or(PhotoPreview{.photo = {.camera = view.camera()}});
    m_photo.blockers().aim(gpu, document.shapes, shown.photo, m_projector.frustum());
    const Texture texelSizes = texelSizesOf(document);
    const Box3& bounds = mesh.bounds();
    const float distance = glm::distance(vec3(shown.photo.camera.pose.position), bounds.centre());
    const float radius = glm::length(bounds.size()) / 2;

    m_photo
        .use(gpu, diagnostic ? "view/diagnose.frag" : "view/preview_photo.frag", mesh, m_preview ? m_projector : view,
             shown.photo, shown.settings)
        .set("surfacePoints", buffers.surfacePoints)
        .set("places", buffers.places)
        .set("previewOpacity", shown.opacity)
        .set("lineWidth", style.pixelRatio)
        .set("mode", static_cast<int>(style.shading))
        .set("sceneCorner", bounds.low)
        .set("sceneSize", glm::max(bounds.size(), 1e-3F * radius))
        .set("depthRange", vec2(std::max(distance - radius, 0.0F), distance + radius))
        .set("texelSizes", texelSizes);
    m_picture.framebuffer.clear();
    gpu.draw();
    return &m_picture;
}

} // namespace spolvero
