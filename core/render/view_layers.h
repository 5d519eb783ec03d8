#pragma once

#include "render/peeled_ids.h"
#include "render/shape_layer.h"

namespace spolvero {

/// All that one camera sees: the nearest surface, those that show through it, the shapes, and the outlines.
class ViewLayers {
public:
    static constexpr size_t mostLayers = 4;

    /// Each of these three needs those before it. The projector must outlive its use here.
    void resolveFront(Gpu& gpu, const GpuMesh& mesh, const Projector& projector, float lineWidth);
    void resolveRest(const Scenery& scenery, const GpuMesh& mesh, std::optional<uint32_t> withoutShape = {});
    void castShadows(const Scenery& scenery);

    const ViewRays& rays() const { return m_rays; }
    const ViewBuffers& front() const { return m_layers.front(); }
    /// Nearest first.
    std::span<const ViewBuffers> layers() const { return {m_layers.data(), m_count}; }
    /// The solid ones, then the soap films.
    const std::array<ShapeLayer, 2>& shapes() const { return m_shapes; }
    /// A depth texture, for DepthMarks.
    const Texture& outlines() const { return m_outlines; }
    /// Holds all surface.
    Rectangle area() const { return m_area; }

private:
    void markLooks(const Scenery& scenery, const GpuMesh& mesh, const ViewBuffers& layer, const Box3& bounds) const;
    void markOutlines(Gpu& gpu);

    ViewRays m_rays;
    std::array<ViewBuffers, mostLayers> m_layers;
    size_t m_count = 1;
    std::array<PeeledIds, 2> m_peeled;
    std::array<ShapeLayer, 2> m_shapes;
    Texture m_outlines;
    Rectangle m_area{};
    float m_lineWidth = 1;
};

} // namespace spolvero
