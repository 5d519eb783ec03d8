#pragma once

#include "bake/projector_faces.h"

namespace spolvero {

/// A lens as shaders read it: on a grid of nodes over each face, the pixel and its slopes. A shader steps from the
/// nearest node along them. Nodes outside the lens's cone continue it from the rim, so it is never called there.
struct LensTable {
    int nodesPerSide = 2;
    dvec2 step{1};            ///< Between nodes, in plane coordinates.
    std::vector<vec2> pixels; ///< By face, row and column.
    std::vector<vec4> slopes; ///< Per plane unit: along x, then along y.

    static LensTable sample(const Lens& lens, const ProjectorFaces& faces);
};

} // namespace spolvero
