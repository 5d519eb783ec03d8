#pragma once

#include "geometry/texel_map.h"

#include <bitset>
#include <glm/mat2x2.hpp>

namespace spolvero {

/// Filters a texture by way of its islands alone, so that whatever lies in its gutters stays there.
class IslandSampler {
public:
    explicit IslandSampler(const TexelMap& map);

    /// The mean of `texelAt(ivec2)` over a parallelogram, whose sides are the columns of `footprint`.
    /// Both that and its centre `uv` are in shares of the texture.
    template <class TexelAt>
    vec4 mean(dvec2 uv, const glm::dmat2& footprint, const TexelAt& texelAt) const {
        const dvec2 scale(m_size.x, -m_size.y);
        const vec2 centre = dvec2(uv.x, uv.y - 1) * scale - 0.5;
        const vec2 across = footprint[0] * scale;
        const vec2 down = footprint[1] * scale;
        const ivec2 taps(tapsAlong(across), tapsAlong(down));
        vec4 sum(0);
        float weights = 0;
        for (int row = 0; row < taps.y; ++row) {
            for (int column = 0; column < taps.x; ++column) {
                const vec2 share = (vec2(column, row) + 0.5F) / vec2(taps) - 0.5F;
                const vec2 at = glm::clamp(centre + across * share.x + down * share.y, vec2(-2), vec2(m_size));
                const ivec2 first = ivec2(at + 2.0F) - 2;
                for (const ivec2 step : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
                    if (isOnIsland(first + step)) {
                        const vec2 nearness = 1.0F - glm::abs(at - vec2(first + step));
                        sum += texelAt(first + step) * (nearness.x * nearness.y);
                        weights += nearness.x * nearness.y;
                    }
                }
            }
        }
        // UVs that shrink to a point in a palette make no island.
        return weights > 0 ? sum / weights : texelAt(glm::clamp(ivec2(centre + 0.5F), ivec2(0), m_size - 1));
    }

private:
    static int tapsAlong(vec2 side) {
        constexpr float mostTaps = 16;
        return static_cast<int>(glm::clamp(glm::length(side) + 0.6F, 1.0F, mostTaps));
    }

    bool isOnIsland(ivec2 texel) const {
        if (texel.x < 0 || texel.y < 0 || texel.x >= m_size.x || texel.y >= m_size.y)
            return false;
        return m_pages[texel.y / pageSide * m_pageColumns + texel.x / pageSide]
                      [texel.y % pageSide * pageSide + texel.x % pageSide];
    }

    ivec2 m_size;
    int m_pageColumns;
    std::vector<std::bitset<texelsPerPage>> m_pages;
};

} // namespace spolvero
