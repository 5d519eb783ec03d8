#include "bake/surface_pages.h"

#include "base/parallel.h"

namespace spolvero {

std::vector<std::shared_ptr<const SurfacePage>> SurfacePages::fetch(std::span<const PageKey> keys) {
    std::vector<std::shared_ptr<const SurfacePage>> pages;
    std::vector<size_t> missing;
    for (const PageKey& key : keys) {
        if (!pages.emplace_back(m_cache.find(key)))
            missing.push_back(pages.size() - 1);
    }
    std::vector<std::vector<TexelSheet>> made(missing.size());
    parallelFor(missing.size(), [&](size_t i) {
        const PageKey& key = keys[missing[i]];
        made[i] = m_maps.of(key.canvas).sheets(key.page());
    });
    for (size_t i = 0; i < missing.size(); ++i) {
        SurfacePage page;
        for (const TexelSheet& sheet : made[i])
            page.push_back({Texture(ivec2(pageSide), Format::Rgba32Ui, sheet.points.get()), sheet.tiles});
        const size_t bytes = page.size() * texelsPerPage * sizeof(SurfacePoint);
        pages[missing[i]] = m_cache.insert(keys[missing[i]], std::move(page), bytes);
    }
    return pages;
}

} // namespace spolvero
