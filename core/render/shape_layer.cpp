#include "render/shape_layer.h"

#include "document/shape.h"
#include "render/view_layers.h"

#include <epoxy/gl.h>

namespace spolvero {
namespace {

/// A look's number holds the shape's id, and above that how many layers of the mesh cover it.
constexpr uint32_t numbersPerCover = 1 << 16;

} // namespace

void ShapeLayer::resolve(const Scenery& scenery, const GpuMesh& mesh, const ViewRays& rays,
                         std::span<const ViewBuffers> meshLayers, std::vector<SharedShape> shapes,
                         const ShapeLayer* hiders) {
    m_looks.clear();
    m_bounds = {};
    if (shapes.empty())
        return;
    Gpu& gpu = scenery.bench().gpu;
    Document document = scenery.bench().document;
    document.shapes = std::move(shapes);
    m_pass.drawLooks(gpu, document, mesh, rays.projector(), scenery.sectionPlane());
    if (m_pass.empty())
        return;
    for (const SharedShape& shape : document.shapes) {
        const SceneItem item{true, shape->id};
        m_looks.push_back({.number = shape->id % numbersPerCover,
                           .isShape = true,
                           .isSeeThrough = scenery.isFilm(item),
                           .previewed = scenery.previews().contains(item) ? std::optional(item) : std::nullopt,
                           .bounds = shape->boundTransform().bounds()});
        m_bounds.add(m_looks.back().bounds);
    }

    buffers.reset(rays.size());
    const bool hidden = hiders && !hiders->empty();
    const Program& program =
        rays.use(gpu, "view/resolve_shapes.frag",
                 {scenery.looks().seeThroughBounds().empty() ? "" : "SEE_THROUGH", hidden ? "HIDERS" : ""});
    m_pass.bind(program);
    if (hidden)
        program.set("hiderDepths", hiders->pass().depths());
    // The last layer stands in for those that are missing: behind it, the count is capped.
    for (size_t layer = 0; layer < ViewLayers::mostLayers; ++layer)
        program.set("meshLayer" + std::to_string(layer),
                    meshLayers[std::min(layer, meshLayers.size() - 1)].surfacePoints);
    program.set("meshLayerCount", static_cast<int>(meshLayers.size()));
    const Scissor scissor(rays.pixelsOf(m_bounds));
    glEnable(GL_DEPTH_TEST);
    gpu.draw();
    glDisable(GL_DEPTH_TEST);
}

std::vector<Look> ShapeLayer::looksBehind(size_t meshLayers) const {
    std::vector<Look> looks = m_looks;
    for (Look& look : looks)
        look.number += static_cast<uint32_t>(meshLayers) * numbersPerCover;
    return looks;
}

} // namespace spolvero
