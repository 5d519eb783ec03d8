#pragma once

#include "rays/occlusion_options.h"
#include "rays/shaded_surface.h"

#include <span>

namespace spolvero {

class RayScene;
struct SpotPage;

/// The share of an even sky that lights a point: 1 in the open, and one half at the foot of a wall.
///
/// Every point looks in the same directions. So the result has no grain, and two sides of a seam agree.
class Occlusion {
public:
    /// The scene, which is the surface's, must outlive it. The options' distance is a share of `modelSize`.
    Occlusion(const ShadedSurface& surface, const RayScene& scene, const OcclusionOptions& options, float modelSize);

    /// Takes a point for each texel.
    std::vector<float> of(const SpotPage& page, const std::vector<ShadedPoint>& points) const;

private:
    void measureBundle(std::span<const ShadedPoint> points, std::span<float> values) const;

    const RayScene& m_scene;
    BakeQuality m_quality;
    float m_reach;
    float m_clearance;
    std::vector<vec3> m_directions;
};

} // namespace spolvero
