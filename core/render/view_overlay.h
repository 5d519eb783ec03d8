#pragma once

#include "bake/photo_texture.h"
#include "render/view_buffers.h"

namespace spolvero {

/// What lies over the textures in the view: a previewed photo, or a diagnostic picture.
class ViewOverlay {
public:
    void setPreview(const std::optional<PhotoPreview>& preview);
    const std::optional<PhotoPreview>& preview() const { return m_preview; }
    /// Call it when the mesh changes.
    void forgetProjector() { m_aimedAt.reset(); }

    /// Premultiplied, at the view's size; null when there is nothing to show.
    const Target* draw(Gpu& gpu, const Document& document, const GpuMesh& mesh, const Projector& view,
                       const ViewBuffers& buffers, const ViewStyle& style);

private:
    void aimAtPreview(Gpu& gpu, const GpuMesh& mesh, const PhotoPreview& preview);

    std::optional<PhotoPreview> m_preview;
    std::optional<std::pair<Camera, double>> m_aimedAt; // with its theta limit
    SharedImage m_loaded;
    Projector m_projector;
    PhotoTexture m_photo;
    Target m_picture;
};

} // namespace spolvero
