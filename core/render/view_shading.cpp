#include "render/view_shading.h"

namespace spolvero {

void ViewShading::shade(Gpu& gpu, const Document& document, const ViewBuffers& buffers, const DisplayTextures& textures,
                        const Texture* overlay, const ViewStyle& style, const Box2& area) {
    if (m_picture.texture.size() != buffers.size()) {
        for (Target* target : {&m_jagged, &m_picture}) {
            *target = Target(buffers.size(), Format::Rgba8);
            target->texture.filterSmoothly();
        }
    }
    const Scissor scissor(pixelsAround(area, buffers.size()));
    const auto use = [&](bool textured) -> const Program& {
        const Program& program = gpu.use("view/shade.frag", {textured ? "TEXTURED" : "", overlay ? "OVERLAY" : ""});
        if (overlay)
            program.set("overlay", *overlay);
        return program.set("places", buffers.places)
            .set("lights", buffers.lights)
            .set("colours", buffers.colours)
            .set("lit", int{style.shading == Shading::Lit})
            .set("wireStrength", style.wireframe ? 0.55F : 0.0F);
    };
    m_jagged.framebuffer.bind();
    use(false);
    gpu.draw();
    textures.drawEach(use(true), document);

    m_picture.framebuffer.bind();
    gpu.use("view/copy.frag").set("picture", m_jagged.texture);
    gpu.draw();
    gpu.use("view/smooth_outlines.frag").set("shaded", m_jagged.texture);
    gpu.draw();
}

} // namespace spolvero
