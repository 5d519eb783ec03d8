#pragma once

#include "bake/compositor.h"

#include <set>

namespace spolvero {

/// The flattened canvases as the viewport samples them: 8 bits, with mipmaps.
///
/// Texels with surface hold their colour and alpha 1; the gutter holds zero. Dividing a filtered sample by its alpha
/// therefore ignores the gutter, at every level, with no dilation pass under the pen.
class DisplayTextures {
public:
    /// The maps must be those of the document, and outlive it.
    DisplayTextures(Gpu& gpu, Compositor& compositor, const TexelMaps& maps, const Document& document);

    /// Notes what differs between two documents with these maps.
    void invalidate(const Document& before, const Document& after);
    void invalidate(const PageKey& key, const PagePart& part);
    /// Draws what was noted, at full size.
    void update(const Stroke* stroke);
    /// Carries that to the mipmaps, which only a frame needs.
    void updateLevels();

    /// Runs the program in use, which includes view/canvas.glsl, once for each canvas. Those of one plain colour are
    /// left out until they get paint.
    void drawEach(const Program& program, const Document& document) const;

private:
    struct Display {
        Texture texture;
        std::vector<Framebuffer> levels;
        vec2 usedShare{1}; ///< It is rounded up to whole pages.
        std::set<PageKey> drawn;
    };

    Display& displayOf(Canvas canvas);
    void drawPage(const PageKey& key, const PagePart& part, const Stroke* stroke);
    void drawLevels(Canvas canvas, Display& display);
    void addUndrawnNeighbours();
    void loadCoverage(std::span<const PageKey> keys);

    Gpu& m_gpu;
    Compositor& m_compositor;
    const TexelMaps& m_maps;
    std::map<Canvas, int> m_halvings; // of canvases too large to show whole
    std::map<Canvas, Display> m_displays;
    std::map<PageKey, PagePart> m_stale;
    std::map<PageKey, TileMask> m_staleLevels;
    PageCache<PageKey, Texture> m_coverage{megabytes(128)};
    Target m_fullSize{ivec2(pageSide), Format::Rgba8};
};

} // namespace spolvero
