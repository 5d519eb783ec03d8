#pragma once

#include "bake/projector.h"
#include "render/view.h"

namespace spolvero {

/// What each pixel of a view shows, short of the texture's colour. While the camera rests, painting reshades from
/// these without touching a triangle. See view/resolve_view.frag.
struct ViewBuffers {
    Texture surfacePoints;
    Texture places;
    Texture lights;
    Texture colours;
    Framebuffer framebuffer;

    ivec2 size() const { return places.size(); }
    void resolve(Gpu& gpu, const GpuMesh& mesh, const Projector& view, float lineWidth);
    /// With the colour that shows where there is no texture.
    std::optional<SurfaceHit> pick(const Document& document, ivec2 pixel) const;
};

/// The pixels of a view that a change within `area` can affect.
Rectangle pixelsAround(const Box2& area, ivec2 size);

} // namespace spolvero
