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

    auto operator<=>(const PageKey&) const = default;
};

TexelMap texelMapOf(const Document& document, Canvas canvas);

/// The texel maps of all of a document's canvases.
class TexelMaps {
public:
    explicit TexelMaps(const Document& document);

    /// Whether the document has the same mesh and texture sets.
    bool matches(const Document& document) const { return document.model == m_model && document.sets == m_sets; }
    const TexelMap& of(Canvas canvas) const { return m_maps.at(canvas); }
    const Box3& bounds(const PageKey& key) const { return of(key.canvas).bounds(key.page()); }
    /// Those with surface on them.
    const std::vector<PageKey>& pages() const { return m_pages; }

private:
    std::shared_ptr<const Model> m_model;
    std::vector<TextureSet> m_sets;
    std::map<Canvas, TexelMap> m_maps;
    std::vector<PageKey> m_pages;
};

} // namespace spolvero
