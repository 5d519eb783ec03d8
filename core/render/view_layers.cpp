#include "render/view_layers.h"

#include "document/shape.h"

namespace spolvero {

void ViewLayers::resolveFront(Gpu& gpu, const GpuMesh& mesh, const Projector& projector, float lineWidth) {
    m_rays.follow(projector);
    m_lineWidth = lineWidth;
    m_layers.front().resolve(gpu, mesh, m_rays, mesh.bounds(), lineWidth);
}

void ViewLayers::resolveRest(const Scenery& scenery, const GpuMesh& mesh, std::optional<uint32_t> withoutShape) {
    Gpu& gpu = scenery.bench().gpu;
    markLooks(scenery, mesh, front(), mesh.bounds());
    const Box3 seeThrough = scenery.looks().seeThroughBounds();
    const PeeledIds* nearer = nullptr;
    for (m_count = 1; m_count < mostLayers; ++m_count) {
        PeeledIds& peeled = m_peeled.at(m_count % 2);
        if (!peeled.peel(scenery, mesh, m_rays, nearer))
            break;
        m_layers.at(m_count).resolve(gpu, mesh, m_rays, seeThrough, m_lineWidth, &peeled.ids());
        markLooks(scenery, mesh, m_layers.at(m_count), seeThrough);
        nearer = &peeled;
    }
    Box3 bounds = mesh.bounds();
    for (const bool films : {false, true}) {
        std::vector<SharedShape> shapes = scenery.shapes(films);
        std::erase_if(shapes, [&](const SharedShape& shape) { return shape->id == withoutShape; });
        m_shapes.at(films).resolve(scenery, mesh, m_rays, layers(), std::move(shapes),
                                   films ? m_shapes.data() : nullptr);
        bounds.add(m_shapes.at(films).bounds());
    }
    m_area = m_rays.pixelsOf(bounds);
    markOutlines(gpu);
}

void ViewLayers::markLooks(const Scenery& scenery, const GpuMesh& mesh, const ViewBuffers& layer,
                           const Box3& bounds) const {
    Gpu& gpu = scenery.bench().gpu;
    const Framebuffer marks({&layer.looks});
    marks.bind();
    const Scissor scissor(m_rays.pixelsOf(bounds));
    const DepthMarks setting(DepthMarks::Set);
    const Program& program = gpu.use("view/mark_looks.frag", scenery.looks().defines());
    mesh.bind(program);
    scenery.looks().bind(program);
    program.set("surfacePoints", layer.surfacePoints).set("places", layer.places);
    gpu.draw();
}

void ViewLayers::markOutlines(Gpu& gpu) {
    if (m_outlines.size() != m_rays.size())
        m_outlines = Texture(m_rays.size(), Format::Depth32F);
    const Framebuffer marks({&m_outlines});
    marks.bind();
    const DepthMarks setting(DepthMarks::Set);
    const Scissor scissor(m_area);
    for (const ShapeLayer& shapes : m_shapes) {
        if (shapes.empty() && &shapes != m_shapes.data())
            continue;
        const Program& program = m_rays.use(gpu, "view/mark_outlines.frag", {shapes.empty() ? "" : "SHAPES"});
        shapes.pass().bind(program);
        gpu.draw();
    }
}

void ViewLayers::castShadows(const Scenery& scenery) {
    const ShadowMaps* shadows = scenery.shadows();
    if (!shadows)
        return;
    const auto castOn = [&](ViewBuffers& layer) {
        if (layer.shadows.size() != layer.size())
            layer.shadows = Texture(layer.size(), Format::Rgba8);
        Framebuffer({&layer.shadows}).clear();
        const Framebuffer framebuffer({&layer.shadows, &layer.looks});
        framebuffer.bind();
        const Scissor scissor(m_area);
        const LookFilter anySurface;
        shadows->draw(scenery.bench().gpu, layer.surfacePoints, layer.normals);
    };
    for (size_t layer = 0; layer < m_count; ++layer)
        castOn(m_layers.at(layer));
    for (ShapeLayer& shapes : m_shapes) {
        if (!shapes.empty())
            castOn(shapes.buffers);
    }
}

} // namespace spolvero
