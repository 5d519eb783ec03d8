#include "render/preview_cover.h"

#include <algorithm>

namespace spolvero {
namespace {

Document emptied(Document document) {
    document.layers.clear();
    for (TextureSet& set : document.sets)
        set.background = vec4(0);
    return document;
}

} // namespace

PreviewCover::PreviewCover(Gpu& gpu, const TexelMaps& maps, const Document& document)
    : m_gpu(gpu), m_covers(emptied(document)), m_compositor(gpu, m_covers, Compositor::Shows::Alpha),
      m_displays(gpu, m_compositor, maps, m_covers) {}

void PreviewCover::cut(const Document& document, LayerId layer, const ViewBuffers& buffers,
                       const Framebuffer& picture) {
    Document covers = m_covers;
    covers.layers.assign(std::ranges::find(document.layers, layer, &Layer::id), document.layers.end());
    if (covers.layers.empty())
        return;
    covers.layers.front() = {.id = layer, .pixels = covers.layers.front().mask};
    m_compositor.setDocument(covers);
    m_displays.invalidate(m_covers, covers);
    m_covers = std::move(covers);
    m_displays.update(nullptr);
    m_displays.updateLevels();

    picture.bind();
    const Blending blending(Blend::Erase);
    m_displays.drawEach(m_gpu.use("view/cover_preview.frag").set("places", buffers.places), m_covers);
}

} // namespace spolvero
