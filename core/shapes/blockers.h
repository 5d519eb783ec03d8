#pragma once

#include "shapes/shape_pass.h"

namespace spolvero {

/// The shapes that shield the mesh from one photo, as its camera sees them, for common/photo.glsl.
class Blockers {
public:
    /// Cheap when neither the photo's camera nor its blockers among `shapes` have changed.
    void aim(Gpu& gpu, Shapes shapes, const Photo& photo, const Frustum& frustum);

    Defines defines() const { return {m_pass.empty() ? "" : "BLOCKERS"}; }
    void bind(const Program& program) const;

private:
    ShapePass m_pass;
    std::vector<std::shared_ptr<const Shape>> m_drawn;
    Frustum m_frustum;
};

} // namespace spolvero
