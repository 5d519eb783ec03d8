#pragma once

#include "render/scenery.h"
#include "shapes/shape_pass.h"

namespace spolvero {

/// The nearest of some shapes at each pixel of a view, in buffers that are shaded as the mesh's are. Those of the mesh
/// stay whole, so that tools reach it through a shape.
class ShapeLayer {
public:
    /// `hiders` are other shapes, which hide these and are drawn before them.
    void resolve(const Scenery& scenery, const GpuMesh& mesh, const ViewRays& rays,
                 std::span<const ViewBuffers> meshLayers, std::vector<std::shared_ptr<const Shape>> shapes,
                 const ShapeLayer* hiders = nullptr);

    bool empty() const { return m_looks.empty(); }
    const ShapePass& pass() const { return m_pass; }
    const Box3& bounds() const { return m_bounds; }
    /// For the pixels at which so many layers of the mesh lie in front.
    std::vector<Look> looksBehind(size_t meshLayers) const;

    ViewBuffers buffers;

private:
    ShapePass m_pass;
    std::vector<Look> m_looks;
    Box3 m_bounds;
};

} // namespace spolvero
