#pragma once

#include "image/tiled_image.h"

#include <vector>

namespace spolvero {

/// Reads a tiled image without a search for each texel.
class TileGrid {
public:
    TileGrid(const TiledImage& image, ivec2 size)
        : m_tilesPerUv(vec2(size) / float{tileSide}), m_count((size + tileSide - 1) / tileSide),
          m_tiles(m_count.x * m_count.y) {
        image.forEachTile([&](ivec2 at, const SharedTile& tile) {
            if (at.x < m_count.x && at.y < m_count.y)
                m_tiles[at.y * m_count.x + at.x] = tile.get();
        });
    }

    /// From 0 to 65535.
    vec4 operator()(ivec2 texel) const {
        const Tile* tile = m_tiles[texel.y / tileSide * m_count.x + texel.x / tileSide];
        if (!tile)
            return vec4(0);
        const uint16_t* samples = &tile->samples[Tile::firstSampleOf(texel)];
        return {samples[0], samples[1], samples[2], samples[3]};
    }

    /// Whether there is a tile under a box of UVs or beside it.
    bool reaches(const Box2& uvs) const {
        const auto tileAt = [&](float u, float v) {
            return ivec2(glm::clamp(vec2(u, 1 - v), 0.0F, 1.0F) * m_tilesPerUv);
        };
        const ivec2 first = glm::max(tileAt(uvs.low.x, uvs.high.y) - 1, 0);
        const ivec2 last = glm::min(tileAt(uvs.high.x, uvs.low.y) + 1, m_count - 1);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (m_tiles[y * m_count.x + x])
                    return true;
            }
        }
        return false;
    }

private:
    vec2 m_tilesPerUv;
    ivec2 m_count;
    std::vector<const Tile*> m_tiles;
};

} // namespace spolvero
