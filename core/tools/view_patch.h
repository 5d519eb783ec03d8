#pragma once

#include "geometry/texel_map.h"
#include "gpu/texture.h"

namespace spolvero {

struct PaintContext;

/// What a rectangle of the view shows, and which of that is one sheet of surface: joined without crossing an outline.
class ViewPatch {
public:
    /// As tools/sampling.glsl reads them.
    enum Kind : uint8_t { Background = 0, OtherSurface = 128, OnSheet = 255 };

    /// As much of the area as lies in the view, which may be none.
    ViewPatch(const PaintContext& context, const Box2& area);

    const Rectangle& area() const { return m_area; }
    bool empty() const { return m_places.empty(); }
    /// These two go row by row. See view/resolve_view.frag for places.
    const std::vector<vec4>& places() const { return m_places; }
    const std::vector<Kind>& kinds() const { return m_kinds; }
    /// Along a side, as the geometric mean over all that has a texture.
    float texelsPerPixel() const { return m_texelsPerPixel; }

    /// Adds to the sheet what joins the surface nearest to a point of the view.
    void addSheetAt(vec2 point);
    void addAllSurface();
    /// Nothing outside the area.
    std::optional<size_t> indexOf(ivec2 pixel) const;

private:
    bool hasTexture(size_t index) const { return m_places[index].w >= 2; }
    std::optional<size_t> surfaceNearest(vec2 point) const;

    const PaintContext& m_context;
    Rectangle m_area;
    std::vector<vec4> m_places;
    std::vector<SurfacePoint> m_points;
    std::vector<Kind> m_kinds;
    float m_texelsPerPixel = 1;
};

} // namespace spolvero
