#pragma once

#include "document/document.h"
#include "rays/shaded_surface.h"

namespace spolvero::test {

/// A cube blown up to a ball around the origin, with one UV island for each face and exact normals.
struct Ball {
    int quads = 8; ///< Along a face.
    /// By the unit direction.
    std::function<double(dvec3)> radius = [](dvec3) { return 1.0; };
    /// Other than 0, it moves every island, turns each its own way and mirrors some.
    int shuffle = 0;

    dvec3 normalAt(dvec3 direction) const;
    Model model() const;
};

Document documentOf(Model model, int textureSide);
/// The mesh as an OBJ file, with its vertex colours.
std::string objOf(const Mesh& mesh, bool withUvs = true);

struct SurfaceTexel {
    ivec2 texel;
    SurfaceSpot spot;
    vec3 position;
};

/// Of the first canvas.
std::vector<SurfaceTexel> surfaceTexels(const Document& document);
/// A channel of the first canvas, from a premultiplied colour for each texel with surface.
CanvasImages painted(const Document& document, Channel channel,
                     const std::function<vec4(const SurfaceTexel&)>& colourAt);

} // namespace spolvero::test
