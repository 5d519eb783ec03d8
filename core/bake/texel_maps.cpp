#include "bake/texel_maps.h"

namespace spolvero {

TexelMap texelMapOf(const Document& document, Canvas canvas) {
    const TextureSet& set = document.sets[canvas.set];
    return {document.model->mesh, static_cast<size_t>(canvas.set), set.size,
            set.udim ? std::optional(canvas.udim) : std::nullopt};
}

TexelMaps::TexelMaps(const Document& document) : m_model(document.model) {
    for (const Canvas canvas : document.canvases()) {
        const TexelMap& map = m_maps.emplace(canvas, texelMapOf(document, canvas)).first->second;
        for (const ivec2 page : map.usedPages())
            m_pages.emplace_back(canvas, page);
    }
}

std::vector<PageKey> TexelMaps::pagesAround(const PageKey& key) const {
    const TexelMap& map = of(key.canvas);
    const ivec2 first = glm::max(key.page() - 1, 0);
    const ivec2 last = glm::min(key.page() + 1, map.pageCount() - 1);
    std::vector<PageKey> keys;
    for (ivec2 page = first; page.y <= last.y; ++page.y) {
        for (page.x = first.x; page.x <= last.x; ++page.x) {
            if (!map.bounds(page).empty())
                keys.emplace_back(key.canvas, page);
        }
    }
    return keys;
}

} // namespace spolvero
