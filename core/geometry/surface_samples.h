#pragma once

#include "geometry/texel_map.h"

namespace spolvero {

/// Points spread evenly by area over the parts that have UVs. Neighbours in the list are mostly neighbours in space.
struct SurfaceSamples {
    std::vector<SurfacePoint> points;
    float spacing = 0; ///< The side of the square of surface that each stands for.

    static SurfaceSamples spread(const Mesh& mesh, size_t count);
};

} // namespace spolvero
