#include "render/view_shading.h"

#include <epoxy/gl.h>

namespace spolvero {
namespace {

Rectangle overlapOf(Rectangle a, Rectangle b) {
    const ivec2 corner = glm::max(a.corner, b.corner);
    return {corner, glm::max(glm::min(a.corner + a.size, b.corner + b.size) - corner, 0)};
}

bool isEmpty(Rectangle area) {
    return area.size.x == 0 || area.size.y == 0;
}

/// Premultiplied.
void drawOver(const Gpu& gpu) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gpu.draw();
    glDisable(GL_BLEND);
}

} // namespace

void ViewShading::shade(const ShadingPass& pass, const Box2& area) {
    const ivec2 size = pass.layers.rays().size();
    if (m_picture.texture.size() != size) {
        for (Target* target : {&m_jagged, &m_picture}) {
            *target = Target(size, pass.reflections ? Format::Rgba8 : Format::Rgba32F);
            target->texture.filterSmoothly();
        }
    }
    const Rectangle pixels = pixelsAround(area, size);
    if (isEmpty(pixels))
        return;
    {
        const Framebuffer framebuffer({&m_jagged.texture, &pass.layers.front().looks});
        framebuffer.bind();
        const Scissor scissor(pixels);
        useBackgroundShader(pass);
        std::optional<LookFilter> filter;
        if (pass.scenery.looks().seeThroughBounds().empty())
            filter.emplace(LookFilter::background);
        pass.scenery.bench().gpu.draw();
    }
    const std::span<const ViewBuffers> layers = pass.layers.layers();
    for (size_t covers = layers.size() + 1; covers-- > 0;) {
        for (const ShapeLayer& shapes : pass.layers.shapes())
            shadeLayer(pass, shapes.buffers, shapes.looksBehind(covers), pixels);
        if (covers > 0)
            shadeLayer(pass, layers[covers - 1], pass.scenery.looks().all(), pixels);
    }
    smoothOutlines(pass, pixels);
}

void ViewShading::shadeLayer(const ShadingPass& pass, const ViewBuffers& layer, std::span<const Look> looks,
                             Rectangle area) const {
    if (looks.empty())
        return;
    const Gpu& gpu = pass.scenery.bench().gpu;
    const Framebuffer framebuffer({&m_jagged.texture, &layer.looks});
    framebuffer.bind();
    for (const Look& look : looks) {
        const Rectangle pixels = overlapOf(area, pass.layers.rays().pixelsOf(look.bounds));
        if (isEmpty(pixels))
            continue;
        useLookShader(pass, layer, look);
        const Scissor scissor(pixels);
        const LookFilter filter(look.number);
        look.isSeeThrough ? drawOver(gpu) : gpu.draw();
    }
}

void ViewShading::smoothOutlines(const ShadingPass& pass, Rectangle area) const {
    m_jagged.framebuffer.copy(area, m_picture.texture, area.corner);
    const Framebuffer framebuffer({&m_picture.texture, &pass.layers.outlines()});
    framebuffer.bind();
    const Scissor scissor(overlapOf(area, pass.layers.area()));
    const DepthMarks obeying(DepthMarks::Obey);
    Gpu& gpu = pass.scenery.bench().gpu;
    gpu.use("view/smooth_outlines.frag").set("shaded", m_jagged.texture);
    gpu.draw();
}

} // namespace spolvero
