#pragma once

#include "render/display_textures.h"
#include "render/view_buffers.h"

namespace spolvero {

/// What hides a layer: its mask and the layers above it. With that, a photo previewed over the finished picture seems
/// to lie in its layer's place.
class PreviewCover {
public:
    /// The surface must keep the document's texels, and outlive it.
    PreviewCover(Gpu& gpu, SceneSurface& surface, const Document& document);

    /// Takes what is hidden out of a premultiplied picture. Does nothing when there is no such layer.
    void cut(const Document& document, LayerId layer, const ViewBuffers& buffers, const Framebuffer& picture);

private:
    Gpu& m_gpu;
    Document m_covers;
    Compositor m_compositor;
    DisplayTextures m_displays;
};

} // namespace spolvero
