#include "tools/selection_shares.h"

#include "bake/layer_pages.h"

namespace spolvero {
namespace {

/// `visit` gets the index of each of a tile's texels in the page, and that of its alpha in the tile.
template <class Visit>
void forEachTexelOf(int slot, const Visit& visit) {
    const ivec2 corner = tileOfSlot(slot) * tileSide;
    for (int i = 0; i < tileSide * tileSide; ++i)
        visit((corner.y + i / tileSide) * pageSide + corner.x + i % tileSide, 4 * i + 3);
}

const SharedTile& wholeTile() {
    static const SharedTile whole = [] {
        auto tile = std::make_shared<Tile>();
        forEachTexelOf(0, [&](int, int alpha) { tile->samples[alpha] = wholeShare; });
        return tile;
    }();
    return whole;
}

} // namespace

SelectionShares selectionSharesOf(const CanvasImages& coverage, const PageKey& key) {
    SelectionShares shares(texelsPerPage);
    const SharedTilePage page = pageOf(coverage, key);
    for (int slot = 0; page && slot < tilesPerPage; ++slot) {
        if (const SharedTile& tile = (*page)[slot])
            forEachTexelOf(slot, [&](int texel, int alpha) { shares[texel] = tile->samples[alpha]; });
    }
    return shares;
}

void setSelectionShares(CanvasImages& coverage, const TexelMaps& maps, const PageKey& key,
                        const SelectionShares& shares) {
    const std::vector<uint8_t> surface = maps.of(key.canvas).coverage(key.page());
    const SharedTilePage stored = pageOf(coverage, key);
    const TilePage before = stored ? *stored : TilePage();
    TilePage page;
    for (int slot = 0; slot < tilesPerPage; ++slot) {
        auto tile = std::make_shared<Tile>();
        bool any = false;
        bool all = true;
        forEachTexelOf(slot, [&](int texel, int alpha) {
            if (!surface[texel])
                return;
            tile->samples[alpha] = shares[texel];
            any |= shares[texel] > 0;
            all &= shares[texel] == wholeShare;
        });
        if (any)
            page[slot] = all                                                      ? wholeTile()
                         : before[slot] && before[slot]->samples == tile->samples ? before[slot]
                                                                                  : tile;
    }
    if (page == before)
        return;
    coverage[key.canvas].setPage(key.page(), page);
    if (coverage[key.canvas].empty())
        coverage.erase(key.canvas);
}

} // namespace spolvero
