#pragma once

#include "base/vectors.h"

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>

namespace spolvero {

constexpr int tileSide = 64;
constexpr int tilesPerPageSide = 4;
constexpr int tilesPerPage = tilesPerPageSide * tilesPerPageSide;
constexpr int pageSide = tileSide * tilesPerPageSide;

/// Premultiplied, sRGB-encoded RGBA at 16 bits, top row first. The unit of undo and of saving.
struct Tile {
    std::array<uint16_t, 4 * tileSide * tileSide> samples;

    /// These take a texel of the whole image that lies in this tile, and values from 0 to 1.
    vec4 texel(ivec2 at) const {
        const uint16_t* rgba = &samples[firstSampleOf(at)];
        return vec4(rgba[0], rgba[1], rgba[2], rgba[3]) / 65535.0F;
    }
    void setTexel(ivec2 at, vec4 colour) {
        const glm::u16vec4 rgba = glm::clamp(colour, 0.0F, 1.0F) * 65535.0F + 0.5F;
        for (int channel = 0; channel < 4; ++channel)
            samples[firstSampleOf(at) + channel] = rgba[channel];
    }
    static constexpr int firstSampleOf(ivec2 at) { return 4 * (at.y % tileSide * tileSide + at.x % tileSide); }
};
using SharedTile = std::shared_ptr<const Tile>;

/// Tiles row by row; null ones are transparent. The unit of work on the GPU.
using TilePage = std::array<SharedTile, tilesPerPage>;
using SharedTilePage = std::shared_ptr<const TilePage>;

/// Where a page's tile number `slot` lies in it, in tiles.
constexpr ivec2 tileOfSlot(int slot) {
    return {slot % tilesPerPageSide, slot / tilesPerPageSide};
}

constexpr int slotOfTile(ivec2 tile) {
    return tile.y % tilesPerPageSide * tilesPerPageSide + tile.x % tilesPerPageSide;
}

/// A sparse image. Copies are cheap and share their tiles, which never change. Coordinates count tiles or pages.
class TiledImage {
public:
    SharedTile tile(ivec2 at) const;
    void setTile(ivec2 at, SharedTile tile);
    /// Null when it has no tiles.
    SharedTilePage page(ivec2 at) const;
    void setPage(ivec2 at, const TilePage& page);

    bool empty() const { return m_pages.empty(); }
    void forEachTile(const std::function<void(ivec2 at, const SharedTile&)>& visit) const;
    /// Premultiplied, from 0 to 1.
    vec4 texel(ivec2 at) const;
    /// The memory of the tiles that `other` does not hold in the same place.
    size_t bytesNotSharedWith(const TiledImage& other) const;

    /// Compares pixels.
    bool operator==(const TiledImage& other) const;

private:
    std::map<std::pair<int, int>, SharedTilePage> m_pages; // by row, then column
};

} // namespace spolvero
