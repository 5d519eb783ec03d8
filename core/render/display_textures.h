#pragma once

#include "composite/compositor.h"

#include <set>

namespace spolvero {

/// The flattened canvases as the viewport samples them, with mipmaps: height at 16 bits, the others at 8.
///
/// Texels with surface hold their colour and alpha 1; the gutter holds zero. Dividing a filtered sample by its alpha
/// therefore ignores the gutter, at every level, with no dilation pass under the pen.
class DisplayTextures {
public:
    /// The surface must keep the document's texels, and outlive it.
    DisplayTextures(Gpu& gpu, Compositor& compositor, SceneSurface& surface, const Document& document,
                    Compositor::Output output = Compositor::Output::Display);

    /// Notes what differs between two documents with these maps. That is the backlog, which can be long.
    void invalidate(const Document& before, const Document& after);
    /// Notes what a stroke has changed.
    void invalidate(const PageKey& key, const PagePart& part);
    bool hasBacklog() const { return !m_backlog.empty(); }

    /// Draws all that was noted, at full size.
    void update(const Stroke* stroke);
    /// Only what a stroke has changed.
    void updateStroke(const Stroke* stroke);
    /// Draws from the backlog for about this long, and says which pages.
    std::vector<PageKey> catchUp(const Stroke* stroke, double seconds);
    /// Carries that to the mipmaps, which only a frame needs.
    void updateLevels();

    struct Shown {
        const Texture* texture;
        vec2 displayFromUv;
        float levelOffset; ///< From log2 of a pixel's size in UV to its mip level.
    };
    /// Nothing for a canvas of one plain value, until it gets paint.
    std::optional<Shown> find(Canvas canvas) const;
    /// Runs the program in use, which includes view/canvas.glsl, once for each canvas of a channel that it has.
    void drawEach(const Program& program, const Document& document, Channel channel = Channel::BaseColour) const;

private:
    struct Display {
        Texture texture;
        std::vector<Framebuffer> levels;
        vec2 usedShare{1}; ///< It is rounded up to whole pages.
    };

    Display& displayOf(Canvas canvas);
    void drawPages(std::span<const PageKey> keys, const std::function<PagePart(const PageKey&)>& partOf,
                   const Stroke* stroke);
    void show(const PageKey& key, const PagePart& part, const Texture& atlas, PagePlace fullSize);
    void drawLevels(Canvas canvas, Display& display);
    void addUndrawnAround(const PageKey& key);
    int halvingsOf(Canvas canvas) const;

    Gpu& m_gpu;
    Compositor& m_compositor;
    SceneSurface& m_surface;
    const TexelMaps& m_maps;
    Compositor::Output m_output;
    size_t m_texelsPerChannel = 0;
    std::map<Canvas, Display> m_displays;
    std::set<PageKey> m_begun; // drawn whole, or in the backlog to be
    std::map<PageKey, PagePart> m_stroked;
    std::map<PageKey, TileMask> m_backlog;
    PageKey m_lastCaughtUp{{}, ivec2(0)};
    std::map<PageKey, TileMask> m_staleLevels;
    std::map<std::pair<Format, size_t>, PageAtlas> m_fullSize; // enough for a batch
};

} // namespace spolvero
