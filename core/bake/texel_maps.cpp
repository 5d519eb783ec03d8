#include "bake/texel_maps.h"

namespace spolvero {

TexelMap texelMapOf(const Document& document, Canvas canvas) {
    const TextureSet& set = document.sets[canvas.set];
    return {document.model->mesh, static_cast<size_t>(canvas.set), set.size,
            set.udim ? std::optional(canvas.udim) : std::nullopt};
}

TexelMaps::TexelMaps(const Document& document) : m_model(document.model), m_sets(document.sets) {
    for (const Canvas canvas : document.canvases()) {
        const TexelMap& map = m_maps.emplace(canvas, texelMapOf(document, canvas)).first->second;
        for (const ivec2 page : map.usedPages())
            m_pages.emplace_back(canvas, page);
    }
}

} // namespace spolvero
