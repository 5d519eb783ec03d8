#pragma once

#include "bake/brush.h"
#include "bake/layer_pages.h"
#include "bake/view_cache.h"

namespace spolvero {

/// A stroke in progress. It gathers only coverage, so colour always comes from the pixels before the stroke.
class Stroke {
public:
    Stroke(const Brush& brush, LayerId layer, StrokeTarget target) : m_brush(brush), m_layer(layer), m_target(target) {}

    LayerId layer() const { return m_layer; }
    StrokeTarget target() const { return m_target; }
    SurfaceRules rules() const { return SurfaceRules::of(m_brush); }

    struct Change {
        std::vector<std::pair<PageKey, PagePart>> parts;
        Box2 inView;
    };

    /// Paints from the last point to this one.
    Change extend(Gpu& gpu, ViewCache& view, const StrokePoint& point);

    bool touches(const PageKey& key) const { return m_pages.contains(key); }
    std::vector<std::pair<PageKey, TileMask>> touchedTiles() const;
    /// For bake/stroke.glsl, on a page that it touches.
    void bind(const Program& program, const PageKey& key) const;

    /// Lays the stroke on its layer, and says whether any texel changed.
    bool applyTo(Document& document, Gpu& gpu, LayerPages& layerPages) const;

private:
    struct Page {
        Target coverage{ivec2(pageSide), Format::Rgba16};
        TileMask touched = 0;

        Page() { coverage.framebuffer.clear(); }
    };

    Brush m_brush;
    LayerId m_layer;
    StrokeTarget m_target;
    std::optional<vec4> m_last; // x, y, radius, flow
    std::map<PageKey, Page> m_pages;
};

} // namespace spolvero
