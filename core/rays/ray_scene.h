#pragma once

#include "base/progress.h"
#include "rays/surface_spot.h"

#include <array>
#include <memory>
#include <optional>

namespace spolvero {

struct RayHit {
    SurfaceSpot spot;
    float distance = 0;
};

/// Finds where rays meet a mesh, from either side, and its nearest points. Safe on any thread. The mesh must outlive
/// it.
class RayScene {
public:
    static constexpr int bundleSize = 8;
    using Filter = std::function<bool(uint32_t triangle)>;

    /// Throws Error and Cancelled.
    explicit RayScene(const Mesh& mesh, const Progress& progress = {});
    ~RayScene();

    /// Between two distances along a unit direction.
    std::optional<RayHit> firstHit(vec3 origin, vec3 direction, float from, float to) const;
    /// Which of the parallel rays in the bit mask `wanted` meet anything. Quickest when the origins lie close together.
    uint32_t blocked(const std::array<vec3, bundleSize>& origins, uint32_t wanted, vec3 direction, float reach) const;
    /// Among the triangles that pass the filter. A good guess at the triangle shortens the search.
    std::optional<RayHit> nearest(vec3 point, float reach, const Filter& filter = {},
                                  uint32_t guess = SurfaceSpot::none) const;

private:
    struct Handles;

    const Mesh& m_mesh;
    std::unique_ptr<Handles> m_handles;
};

} // namespace spolvero
