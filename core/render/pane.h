#pragma once

#include "paint/view_caches.h"
#include "render/artwork_textures.h"
#include "render/selection_display.h"
#include "render/surroundings.h"
#include "render/view_overlay.h"
#include "render/view_shading.h"

namespace spolvero {

/// One view of the workbench's document, and the stages of its picture, each made again only when it is stale.
class Pane {
public:
    static constexpr int largestSide = 16000;
    static constexpr Box2 everywhere{vec2(0), vec2(largestSide)};

    /// Each stage depends on those before it.
    enum class Stage : uint8_t { Surface, Projector, Buffers, Layers, Shadows, Overlay, Done };

    explicit Pane(Workbench& bench) : m_bench(bench) {}

    bool isReady() const { return m_bench.displays && m_view.camera.lens; }
    void setView(const View& view);
    void setPreview(const std::optional<PhotoPreview>& preview);
    void invalidate(Stage stage);
    /// After any change of the workbench's document. Where only layers changed, their pages are shaded again as the
    /// displays catch up.
    void documentChanged(bool onlyLayers);
    const View& view() const { return m_view; }
    void shadeAgain(const Box2& area) { m_staleArea.add(area); }
    /// Wherever a page's texels can show.
    void shadeAgain(const PageKey& key);
    /// Whether any of a page's surface may be in sight.
    bool mayShow(const PageKey& key);

    /// The displays must be up to date.
    const Target& picture(ViewStyle style);
    /// The pixels that `picture` has shaded since the last call.
    Rectangle takeShadedArea();
    const ViewBuffers& buffers();
    PaintContext paintContext();
    /// The document that the view's surface belongs to.
    const Document& scene() { return surface().scene(); }

private:
    SceneSurface& surface() { return m_view.flatSet ? m_flatSurface : m_bench.surface; }
    LayerId previewedLayer() const { return m_overlay.preview() ? m_overlay.preview()->layer : 0; }
    /// As far as Stage::Buffers.
    void updateThrough(Stage last);
    Scenery& updatedScenery();
    void updateLayers(const Scenery& scenery);
    void drawOverlay();

    Workbench& m_bench;
    View m_view;
    ViewStyle m_style;
    SceneSurface m_flatSurface;
    Projector m_projector;
    ViewCaches m_viewCaches;
    Illumination m_illumination;
    std::optional<Scenery> m_scenery;
    Surroundings m_surroundings;
    ViewLayers m_layers;
    ViewOverlay m_overlay;
    const Texture* m_overlayPicture = nullptr;
    SelectionDisplay m_selection;
    ArtworkTextures m_artwork;
    ViewShading m_shading;
    Stage m_firstStale = Stage::Surface;
    Box2 m_staleArea;
    Box2 m_shadedArea;
};

} // namespace spolvero
