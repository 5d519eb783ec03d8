#pragma once

#include "bake/layer_pages.h"
#include "gpu/gpu.h"
#include "paint/stroke_point.h"

#include <deque>

namespace spolvero {

/// What a stroke lays where it covers.
struct Ink {
    /// The channels that it changes, and their values where a page has no colours of its own. A mask takes base colour.
    ChannelValues values;
    float opacity = 1;
    bool erases = false;
    /// Whether a page's own colours replace the pixels, alpha and all, instead of lying over them.
    bool replaces = false;
};

/// An edit of one layer in progress. An Applicator draws where it covers and, if that varies, its colours. Those lie
/// apart from the layer, so the result always comes from the pixels before the stroke. The document's selection and
/// the layer's alpha lock confine it.
class Stroke {
public:
    /// The document must have the layer.
    Stroke(const Document& document, LayerId layer, StrokeTarget target, Ink ink);

    LayerId layer() const { return m_layer; }
    StrokeTarget target() const { return m_target; }
    const Ink& ink() const { return m_ink; }

    /// The page, which starts empty, to draw a part's coverage on, in red. All channels share it.
    PagePlace coverageToDraw(const PageKey& key, const PagePart& part);
    /// From now on, coverage also has green and alpha: see `strokeCoverage` in paint/stroke.glsl.
    void allowBuildingUp();
    /// A page for the premultiplied colours of the key's channel, which count only where there is coverage.
    const Target& coloursToDraw(const PageKey& key, const PagePart& part);
    /// Takes back all that was drawn, as when a gradient's end moves on.
    void clear();

    /// In each channel that shows it.
    using Parts = std::vector<std::pair<PageKey, PagePart>>;
    /// What was drawn or taken back since the last call.
    Parts takeChanges();
    /// Whether it shows on a page of a channel.
    bool touches(const PageKey& key) const;

    /// What paint/stroke.glsl needs on a page.
    struct Inputs {
        const Stroke* stroke = nullptr;
        const Texture* coverage = nullptr;
        ivec2 coverageCorner{0};
        const Texture* colours = nullptr;
        std::shared_ptr<const Texture> selection;
        vec3 value{0};

        Defines defines() const;
        void bind(const Program& program) const;
    };
    Inputs inputsOn(const PageKey& key, LayerPages& layerPages) const;

    /// Lays the stroke on its layer, and says whether any texel changed.
    bool applyTo(Document& document, Gpu& gpu, LayerPages& layerPages) const;

private:
    struct Page {
        size_t index = 0; ///< Of its coverage, in the atlases.
        std::map<Channel, Target> colours;
        TileMask touched = 0;
    };

    Page& pageToDraw(const PageKey& key, const PagePart& part);
    PageAtlas emptyAtlas() const;
    PagePlace coverageOf(const Page& page) const;

    LayerId m_layer;
    StrokeTarget m_target;
    Ink m_ink;
    std::shared_ptr<const Selection> m_selection;
    bool m_keepsAlpha;
    MaskSettings m_mask;
    std::vector<std::vector<Channel>> m_shownIn; // by texture set
    Format m_coverageFormat = Format::R16;
    std::deque<PageAtlas> m_coverage;
    std::map<PageKey, Page> m_pages;
    std::map<PageKey, PagePart> m_changes;
};

} // namespace spolvero
