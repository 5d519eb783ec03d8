#include "render/pane.h"

#include "document/laid_flat.h"

namespace spolvero {

void Pane::setView(const View& view) {
    if (view == m_view)
        return;
    invalidate(view.flatSet != m_view.flatSet ? Stage::Surface : Stage::Projector);
    m_view = view;
}

void Pane::setPreview(const std::optional<PhotoPreview>& preview) {
    if (preview == m_overlay.preview())
        return;
    m_overlay.setPreview(preview);
    invalidate(Stage::Overlay);
}

void Pane::invalidate(Stage stage) {
    m_firstStale = std::min(m_firstStale, stage);
    m_staleArea = everywhere;
    if (stage <= Stage::Projector)
        m_viewCaches.clear();
    if (stage == Stage::Surface) {
        m_overlay.forgetProjector();
        m_selection.forgetSurface();
        m_scenery.reset();
        m_surroundings = {};
    }
}

void Pane::documentChanged(bool onlyLayers) {
    if (onlyLayers && !previewedLayer() && m_bench.document.shapes.empty())
        return;
    invalidate(previewedLayer() ? Stage::Overlay : Stage::Done);
}

void Pane::shadeAgain(const PageKey& key) {
    if (m_firstStale <= Stage::Projector || (m_view.flatSet && m_view.flatSet != key.canvas.set))
        return;
    const Box2 bounds = m_projector.frustum().boundsInFrame(surface().maps().bounds(key));
    if (bounds.empty())
        return;
    const float filterReach = 2 + glm::length(bounds.size()) / 32;
    m_staleArea.add(Box2{bounds.low - filterReach, bounds.high + filterReach});
}

bool Pane::mayShow(const PageKey& key) {
    updateThrough(Stage::Projector);
    return (!m_view.flatSet || m_view.flatSet == key.canvas.set) &&
           m_projector.frustum().maySee(surface().maps().bounds(key));
}

void Pane::updateThrough(Stage last) {
    if (m_firstStale == Stage::Surface && m_view.flatSet)
        m_flatSurface.setDocument(laidFlat(m_bench.document, *m_view.flatSet));
    if (m_firstStale <= Stage::Projector) {
        const int side = m_view.camera.lens->isRectilinear() ? largestSide : Frustum::usualLongestSide;
        m_projector.aim(m_bench.gpu, surface().mesh(), Frustum(m_view.camera, std::numbers::pi, side),
                        {.seesHiddenParts = false, .sectionPlane = m_view.sectionPlane});
        m_firstStale = Stage::Buffers;
    }
    if (m_firstStale == Stage::Buffers && last >= Stage::Buffers) {
        m_layers.resolveFront(m_bench.gpu, surface().mesh(), m_projector, m_style.pixelRatio);
        m_firstStale = Stage::Layers;
    }
}

Scenery& Pane::updatedScenery() {
    Scenery& scenery = m_scenery ? *m_scenery : m_scenery.emplace(m_bench, surface(), m_illumination);
    const Scenery::Changes changes = scenery.update(m_style, m_view.sectionPlane);
    if (changes.looks || changes.shadows)
        invalidate(changes.looks ? Stage::Layers : Stage::Shadows);
    if (m_surroundings.update(scenery) > 0)
        shadeAgain(everywhere);
    return scenery;
}

void Pane::updateLayers(const Scenery& scenery) {
    if (m_firstStale <= Stage::Layers)
        m_layers.resolveRest(scenery, surface().mesh());
    if (m_firstStale <= Stage::Shadows)
        m_layers.castShadows(scenery);
    if (m_firstStale <= Stage::Overlay)
        drawOverlay();
    m_firstStale = Stage::Done;
}

void Pane::drawOverlay() {
    const Target* drawn =
        m_overlay.draw(m_bench.gpu, m_bench.document, surface().mesh(), m_projector, m_layers.front(), m_style);
    if (drawn && previewedLayer() && !m_style.isDiagnostic()) {
        if (!m_bench.previewCover)
            m_bench.previewCover = std::make_unique<PreviewCover>(m_bench.gpu, m_bench.surface, m_bench.document);
        m_bench.previewCover->cut(m_bench.document, previewedLayer(), m_layers.front(), drawn->framebuffer);
    }
    m_overlayPicture = m_selection.over(drawn ? &drawn->texture : nullptr, m_bench.gpu, m_bench.surface,
                                        m_bench.document, m_layers.front());
}

const Target& Pane::picture(ViewStyle style) {
    if (m_view.flatSet && style.shading == Shading::Lit)
        style.shading = Shading::Flat;
    if (style != m_style)
        invalidate(style.pixelRatio != m_style.pixelRatio ? Stage::Buffers : Stage::Overlay);
    if (!m_selection.isCurrent(m_bench.document))
        invalidate(Stage::Overlay);
    m_style = style;
    updateThrough(Stage::Buffers);
    Scenery& scenery = updatedScenery();
    updateLayers(scenery);
    if (!m_staleArea.empty()) {
        m_shading.shade({scenery, surface().mesh(), m_layers, m_style, m_overlayPicture, &m_surroundings.reflections()},
                        m_staleArea);
        m_shadedArea.add(std::exchange(m_staleArea, {}));
    }
    return m_shading.picture();
}

Rectangle Pane::takeShadedArea() {
    return pixelsAround(std::exchange(m_shadedArea, {}), m_layers.front().size());
}

const ViewBuffers& Pane::buffers() {
    updateThrough(Stage::Buffers);
    return m_layers.front();
}

PaintContext Pane::paintContext() {
    updateThrough(Stage::Projector);
    return {m_bench.gpu,
            m_bench.document,
            m_bench.compositor,
            surface(),
            m_projector,
            m_view.sectionPlane,
            m_view.flatSet.has_value(),
            m_viewCaches,
            m_artwork,
            [this]() -> const ViewBuffers& { return buffers(); }};
}

} // namespace spolvero
