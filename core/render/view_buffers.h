#pragma once

#include "render/view.h"
#include "render/view_rays.h"

namespace spolvero {

/// What each pixel of a view shows, short of the texture's colour. While the camera rests, painting reshades from
/// these without touching a triangle. See view/resolve_view.frag.
struct ViewBuffers {
    Texture surfacePoints;
    Texture places;
    Texture normals; ///< See view/buffers.glsl.
    Texture colours;
    Texture looks;   ///< A depth texture: see Looks.
    Texture shadows; ///< A channel for each light. Made only when there are any.
    Framebuffer framebuffer;

    ivec2 size() const { return places.size(); }
    /// Leaves no surface on any pixel, and the framebuffer bound.
    void reset(ivec2 newSize);
    /// The triangles within `bounds` that the projector sees or, with `ids`, those in its place.
    void resolve(Gpu& gpu, const GpuMesh& mesh, const ViewRays& rays, const Box3& bounds, float lineWidth,
                 const Texture* ids = nullptr);
    /// With the colour that shows where there is no texture.
    std::optional<SurfaceHit> pick(const Document& document, ivec2 pixel) const;
};

} // namespace spolvero
