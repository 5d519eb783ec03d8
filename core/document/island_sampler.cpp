#include "document/island_sampler.h"

#include "base/parallel.h"

namespace spolvero {

IslandSampler::IslandSampler(const TexelMap& map)
    : m_size(map.size()), m_pageColumns(map.pageCount().x), m_pages(map.pageCount().x * map.pageCount().y) {
    const std::vector<ivec2> used = map.usedPages();
    parallelFor(used.size(), [&](size_t i) {
        const std::vector<uint8_t> covered = map.coverage(used[i]);
        std::bitset<texelsPerPage>& page = m_pages[used[i].y * m_pageColumns + used[i].x];
        for (int texel = 0; texel < texelsPerPage; ++texel)
            page[texel] = covered[texel] != 0;
    });
}

} // namespace spolvero
