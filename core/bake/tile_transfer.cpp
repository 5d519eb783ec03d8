#include "bake/tile_transfer.h"

namespace spolvero {
namespace {
const Tile emptyTile{};
}

Texture uploadTiles(const TilePage& tiles) {
    Texture texture(ivec2(pageSide), Format::Rgba16);
    forEachSlot(allTiles, [&](int slot) {
        texture.upload(areaOfSlot(slot), (tiles[slot] ? *tiles[slot] : emptyTile).samples.data());
    });
    return texture;
}

TilePage readTiles(PagePlace page, TileMask tiles, TilePage before) {
    forEachSlot(tiles, [&](int slot) {
        auto tile = std::make_shared_for_overwrite<Tile>();
        page.framebuffer->read(page.placed(areaOfSlot(slot)), tile->samples.data());
        if (tile->samples == emptyTile.samples)
            before[slot] = nullptr;
        else if (!before[slot] || before[slot]->samples != tile->samples)
            before[slot] = std::move(tile);
    });
    return before;
}

} // namespace spolvero
