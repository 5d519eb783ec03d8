#include "render/view_layers.h"

namespace spolvero {

void ViewLayers::resolveFront(Gpu& gpu, const GpuMesh& mesh, const Projector& projector, float lineWidth) {
    m_rays.follow(projector);
    m_lineWidth = lineWidth;
    m_layers.front().resolve(gpu, mesh, m_rays, mesh.bounds(), lineWidth);
}

void ViewLayers::resolveRest(const Scenery& scenery, const GpuMesh& mesh) {
    Gpu& gpu = scenery.bench().gpu;
    m_area = m_rays.pixelsOf(mesh.bounds());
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
    m_rays.use(gpu, "view/mark_outlines.frag");
    gpu.draw();
}

void ViewLayers::castShadows(const Scenery& scenery) {
    const ShadowMaps* shadows = scenery.shadows();
    if (!shadows)
        return;
    for (ViewBuffers& layer : std::span(m_layers).first(m_count)) {
        if (layer.shadows.size() != layer.size())
            layer.shadows = Texture(layer.size(), Format::Rgba8);
        Framebuffer({&layer.shadows}).clear();
        const Framebuffer framebuffer({&layer.shadows, &layer.looks});
        framebuffer.bind();
        const Scissor scissor(m_area);
        const LookFilter anySurface;
        shadows->draw(scenery.bench().gpu, layer.surfacePoints, layer.normals);
    }
}

} // namespace spolvero
