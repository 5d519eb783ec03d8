#pragma once

#include "rays/shaded_surface.h"

namespace spolvero {

class RayScene;

/// How one surface lies on another, judged at some thousands of points spread over the first.
struct SurfaceFit {
    std::vector<float> gaps;  ///< Sorted. Only those within reach.
    bool isInsideOut = false; ///< Nearly everywhere the two face opposite ways.

    /// `offset` takes a point from the first mesh's space to the other's, whose scene is given.
    SurfaceFit(const ShadedSurface& surface, const ShadedSurface& other, const RayScene& scene, vec3 offset,
               float reach);

    /// The gap that all but a few stay below.
    float wideGap() const { return gaps.empty() ? 0 : gaps[gaps.size() * 995 / 1000]; }
};

} // namespace spolvero
