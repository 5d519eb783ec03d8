#pragma once

#include "gpu/gpu.h"
#include "gpu/page_atlas.h"
#include "image/tiled_image.h"

namespace spolvero {

template <class Visit>
void forEachSlot(TileMask tiles, const Visit& visit) {
    for (int slot = 0; slot < tilesPerPage; ++slot) {
        if (tiles >> slot & 1)
            visit(slot);
    }
}

inline Rectangle areaOfSlot(int slot) {
    return {tileOfSlot(slot) * tileSide, ivec2(tileSide)};
}

Texture uploadTiles(const TilePage& tiles);

/// `before`, with the chosen tiles read from a 16-bit page. Tiles that did not change stay shared, and empty ones null.
TilePage readTiles(PagePlace page, TileMask tiles, TilePage before = {});

} // namespace spolvero
