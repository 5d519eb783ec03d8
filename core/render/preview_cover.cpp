#include "render/preview_cover.h"

#include "document/fill.h"

#include <algorithm>

namespace spolvero {
namespace {

Document withoutLayers(Document document) {
    document.layers.clear();
    return document;
}

/// A layer that shows where this one's mask hides it.
Layer hiddenPartOf(const Layer& layer) {
    static const auto opaque = std::make_shared<const Fill>(Fill{{{Channel::BaseColour, {}}}});
    return {.id = layer.id,
            .visible = layer.maskSettings.enabled,
            .mask = layer.mask,
            .fill = opaque,
            .maskSettings = {.inverted = !layer.maskSettings.inverted}};
}

} // namespace

PreviewCover::PreviewCover(Gpu& gpu, SceneSurface& surface, const Document& document)
    : m_gpu(gpu), m_covers(withoutLayers(document)), m_compositor(gpu, surface, m_covers, Compositor::Over::Nothing),
      m_displays(gpu, m_compositor, surface, m_covers, Compositor::Output::DisplayAlpha) {}

void PreviewCover::cut(const Document& document, LayerId layer, const ViewBuffers& buffers,
                       const Framebuffer& picture) {
    Document covers = m_covers;
    covers.layers.assign(std::ranges::find(document.layers, layer, &Layer::id), document.layers.end());
    if (covers.layers.empty())
        return;
    covers.layers.front() = hiddenPartOf(covers.layers.front());
    for (Layer& above : covers.layers) {
        above.visible &= above.blend == BlendMode::Normal || above.blend == BlendMode::PassThrough;
        above.mutedChannels.insert(above.mutedChannels.end(), allChannels.begin() + 1, allChannels.end());
    }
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
