#include "image/tiled_image.h"

#include <algorithm>

namespace spolvero {
namespace {

bool samePixels(const SharedTile& first, const SharedTile& second) {
    return first == second || (first && second && first->samples == second->samples);
}

} // namespace

SharedTile TiledImage::tile(ivec2 at) const {
    const SharedTilePage tiles = page(at / tilesPerPageSide);
    return tiles ? (*tiles)[slotOfTile(at)] : nullptr;
}

void TiledImage::setTile(ivec2 at, SharedTile tile) {
    const SharedTilePage before = page(at / tilesPerPageSide);
    TilePage tiles = before ? *before : TilePage{};
    tiles[slotOfTile(at)] = std::move(tile);
    setPage(at / tilesPerPageSide, tiles);
}

SharedTilePage TiledImage::page(ivec2 at) const {
    const auto found = m_pages.find({at.y, at.x});
    return found == m_pages.end() ? nullptr : found->second;
}

void TiledImage::setPage(ivec2 at, const TilePage& page) {
    if (page == TilePage{})
        m_pages.erase({at.y, at.x});
    else
        m_pages[{at.y, at.x}] = std::make_shared<const TilePage>(page);
}

void TiledImage::forEachTile(const std::function<void(ivec2, const SharedTile&)>& visit) const {
    for (const auto& [at, tiles] : m_pages) {
        for (int slot = 0; slot < tilesPerPage; ++slot) {
            if ((*tiles)[slot])
                visit(ivec2(at.second, at.first) * tilesPerPageSide + tileOfSlot(slot), (*tiles)[slot]);
        }
    }
}

vec4 TiledImage::texel(ivec2 at) const {
    const SharedTile found = tile(at / tileSide);
    return found ? found->texel(at) : vec4(0);
}

size_t TiledImage::bytesNotSharedWith(const TiledImage& other) const {
    size_t count = 0;
    for (const auto& [at, tiles] : m_pages) {
        const SharedTilePage others = other.page({at.second, at.first});
        for (int slot = 0; tiles != others && slot < tilesPerPage; ++slot)
            count += (*tiles)[slot] && (!others || (*others)[slot] != (*tiles)[slot]);
    }
    return count * sizeof(Tile);
}

bool TiledImage::operator==(const TiledImage& other) const {
    return std::ranges::equal(m_pages, other.m_pages, [](const auto& mine, const auto& theirs) {
        return mine.first == theirs.first && std::ranges::equal(*mine.second, *theirs.second, samePixels);
    });
}

} // namespace spolvero
