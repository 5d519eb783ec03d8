#pragma once

#include "document/document.h"

namespace spolvero {

struct View {
    /// The lens, of any kind, has the size of the picture in device pixels. Views compare lenses by identity, so
    /// keep the same one for as long as the view rests.
    Camera camera;
    /// Mesh space where dot(plane.xyz, point) + plane.w < 0 is cut away, for the eye and the brush.
    std::optional<dvec4> sectionPlane;
    /// Makes it the UV view of a texture set: see `laidFlat`.
    std::optional<int> flatSet;

    bool operator==(const View&) const = default;
};

/// All but Lit and Flat are diagnostic views, of the previewed photo where they need a projector.
enum class Shading : uint8_t {
    Lit,
    Flat,
    Position,
    ProjectedUv,
    Validity,
    Theta,
    Depth,
    TriangleId,
    PixelsPerTexel,
};

struct ViewStyle {
    Shading shading = Shading::Lit;
    bool wireframe = false;
    float pixelRatio = 1; ///< Device pixels per logical pixel, for the width of lines.

    Channel channel = Channel::BaseColour; ///< What Flat shows.
    bool effectsWhilePainting = false;     ///< Shadows and preview materials.
    bool paintToolIsActive = false;

    bool isDiagnostic() const { return shading != Shading::Lit && shading != Shading::Flat; }

    bool operator==(const ViewStyle&) const = default;
};

/// A photo shown on the mesh as it would bake, with its theta boundary, without baking it.
struct PhotoPreview {
    Photo photo;
    SharedImage image; ///< The decoded photo, at most 4096 pixels a side. Uploaded again only when the pointer changes.
    ProjectionSettings settings;
    float opacity = 1;
    LayerId layer = 0; ///< Its mask and the layers above it hide the preview. 0 shows it on top.

    bool operator==(const PhotoPreview&) const = default;
};

struct SurfaceHit {
    dvec3 position; ///< Mesh space.
    dvec3 normal;
    uint32_t triangle = 0;
    vec2 uv;
    vec3 colour;                 ///< Of all layers together, unlit, sRGB-encoded.
    ChannelValues otherChannels; ///< Those that its texture set uses.
};

} // namespace spolvero
