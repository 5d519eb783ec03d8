#pragma once

#include "rays/ray_scene.h"
#include "rays/shaded_surface.h"

namespace spolvero {

/// Finds the place on a source mesh that each place on a target stands for: the outermost that faces the same way,
/// along a ray through the target's surface. Safe on any thread. Both documents must outlive it.
class Cage {
public:
    /// Starts at `start` in the source's space, and runs against `outwards`.
    struct Ray {
        vec3 start;
        vec3 outwards;
        float length;
    };

    /// `distance` is how far to search on each side, as a share of the target's diagonal; by default as far as the two
    /// lie apart. Throws Error and Cancelled.
    Cage(const Document& source, const Document& target, std::optional<float> distance, bool straightRays,
         const Progress& progress);

    const ShadedSurface& source() const { return m_source; }
    const ShadedSurface& target() const { return m_target; }
    const RayScene& sourceScene() const { return m_sourceScene; }
    /// In the meshes' units.
    float distance() const { return m_distance; }
    bool sourceIsInsideOut() const { return m_sourceIsInsideOut; }
    vec3 inSourceSpace(vec3 targetPoint) const { return targetPoint + m_offset; }

    Ray rayThrough(SurfaceSpot spot) const;
    SurfaceSpot cast(const Ray& ray) const;
    /// For where a ray slips past the source or through a hole in it.
    SurfaceSpot nearestTo(SurfaceSpot spot) const;
    /// Whether a ray met the back of a two-sided part.
    bool isFromBehind(SurfaceSpot found, vec3 outwards) const {
        return glm::dot(m_source.faceNormal(found.triangle), outwards) < 0;
    }

private:
    const Document& m_sourceDocument;
    ShadedSurface m_source;
    ShadedSurface m_target;
    RayScene m_sourceScene;
    RayScene m_targetScene;
    vec3 m_offset;
    float m_distance = 0;
    float m_nearestReach = 0;
    bool m_sourceIsInsideOut = false;
    std::vector<vec3> m_directions; // per corner of the target
};

} // namespace spolvero
