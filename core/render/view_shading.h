#pragma once

#include "render/look_shader.h"

namespace spolvero {

/// The finished picture of a view, of which any part can be shaded again.
class ViewShading {
public:
    void shade(const ShadingPass& pass, const Box2& area);

    const Target& picture() const { return m_picture; }

private:
    void shadeLayer(const ShadingPass& pass, const ViewBuffers& layer, std::span<const Look> looks,
                    Rectangle area) const;
    void smoothOutlines(const ShadingPass& pass, Rectangle area) const;

    Target m_jagged;
    Target m_picture;
};

} // namespace spolvero
