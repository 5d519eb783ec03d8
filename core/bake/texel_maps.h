#pragma once

#include "document/document.h"
#include "geometry/texel_map.h"

namespace spolvero {

struct PageKey {
    Canvas canvas;
    int row = 0;
    int column = 0;

    PageKey(Canvas onCanvas, ivec2 page) : canvas(onCanvas), row(page.y), column(page.x) {}
    ivec2 page() const { return {column, row}; }

    PageKey in(Channel channel) const { return {canvas.in(channel), page()}; }
    /// Under which all channels share a mask and a surface.
    PageKey inBaseColour() const { return in(Channel::BaseColour); }
    auto operator<=>(const PageKey&) const = default;
};

TexelMap texelMapOf(const Document& document, Canvas canvas);

/// The texel maps of all of a document's canvases.
class TexelMaps {
public:
    explicit TexelMaps(const Document& document);

    const TexelMap& of(Canvas canvas) const { return m_maps.at(canvas.in(Channel::BaseColour)); }
    const Box3& bounds(const PageKey& key) const { return of(key.canvas).bounds(key.page()); }
    /// A page and those that touch it, as far as they have surface.
    std::vector<PageKey> pagesAround(const PageKey& key) const;
    /// Those with surface on them, in base colour.
    const std::vector<PageKey>& pages() const { return m_pages; }

private:
    std::shared_ptr<const Model> m_model; // the maps point into its mesh
    std::map<Canvas, TexelMap> m_maps;
    std::vector<PageKey> m_pages;
};

} // namespace spolvero
