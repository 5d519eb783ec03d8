#include "render/selection_display.h"

#include "document/selection.h"
#include "render/display_textures.h"
#include "render/view_buffers.h"

namespace spolvero {

/// The selection as the one layer of a document.
struct SelectionDisplay::Textures {
    Document asLayer;
    Compositor compositor;
    DisplayTextures displays;

    Textures(Gpu& gpu, SceneSurface& surface, const Document& document)
        : asLayer{.model = document.model, .sets = document.sets, .parts = document.parts},
          compositor(gpu, surface, asLayer, Compositor::Over::Nothing),
          displays(gpu, compositor, surface, asLayer, Compositor::Output::DisplayAlpha) {}

    void show(const CanvasImages& coverage) {
        Document next = asLayer;
        next.layers.clear();
        next.addLayer({}).pixels = coverage;
        compositor.setDocument(next);
        displays.invalidate(asLayer, next);
        asLayer = std::move(next);
        displays.update(nullptr);
        displays.updateLevels();
    }
};

SelectionDisplay::SelectionDisplay() = default;
SelectionDisplay::~SelectionDisplay() = default;

void SelectionDisplay::forgetSurface() {
    m_textures.reset();
    m_drawn.reset();
}

bool SelectionDisplay::isCurrent(const Document& document) const {
    return document.selection == m_drawn;
}

const Texture* SelectionDisplay::over(const Texture* under, Gpu& gpu, SceneSurface& surface, const Document& document,
                                      const ViewBuffers& buffers) {
    const bool isNew = std::exchange(m_drawn, document.selection) != document.selection;
    if (!m_drawn || !m_drawn->shown)
        return under;
    if (!m_textures)
        m_textures = std::make_unique<Textures>(gpu, surface, document);
    if (isNew)
        m_textures->show(m_drawn->coverage);
    if (m_picture.texture.size() != buffers.size()) {
        m_shares = Target(buffers.size(), Format::R8);
        m_picture = Target(buffers.size(), Format::Rgba8);
    }
    m_shares.framebuffer.clear();
    m_textures->displays.drawEach(gpu.use("view/cover_preview.frag").set("places", buffers.places), document);

    const Program& program = gpu.use("view/show_selection.frag", {under ? "OVER_PICTURE" : ""})
                                 .set("shares", m_shares.texture)
                                 .set("places", buffers.places)
                                 .set("selectionInverted", static_cast<float>(m_drawn->inverted));
    if (under)
        program.set("under", *under);
    m_picture.framebuffer.bind();
    gpu.draw();
    return &m_picture.texture;
}

} // namespace spolvero
