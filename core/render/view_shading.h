#pragma once

#include "render/display_textures.h"
#include "render/view_buffers.h"

namespace spolvero {

/// The finished picture of a view, of which any part can be shaded again.
class ViewShading {
public:
    void shade(Gpu& gpu, const Document& document, const ViewBuffers& buffers, const DisplayTextures& textures,
               const Texture* overlay, const ViewStyle& style, const Box2& area);

    const Target& picture() const { return m_picture; }

private:
    Target m_jagged;
    Target m_picture;
};

} // namespace spolvero
