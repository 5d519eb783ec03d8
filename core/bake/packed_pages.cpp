#include "bake/packed_pages.h"

#include "bake/tile_transfer.h"
#include "base/parallel.h"

namespace spolvero {

TileMask tilesInReach(const PackedSheet& sheet, const Frustum& frustum, bool cullBackFaces) {
    TileMask mask = 0;
    for (int slot = 0; slot < tilesPerPage; ++slot) {
        if (frustum.maySee(sheet.tiles[slot].positions) && (!cullBackFaces || frustum.mayFace(sheet.tiles[slot])))
            mask |= 1 << slot;
    }
    return mask;
}

std::vector<std::shared_ptr<const PackedPage>> PackedPages::fetch(std::span<const PageKey> keys) {
    std::vector<std::shared_ptr<const PackedPage>> pages;
    std::vector<size_t> missing;
    for (const PageKey& key : keys) {
        if (!pages.emplace_back(find(key)))
            missing.push_back(pages.size() - 1);
    }
    std::vector<PackedPage> made(missing.size());
    parallelFor(missing.size(), [&](size_t i) {
        const PageKey& key = keys[missing[i]];
        made[i] = m_maps.of(key.canvas).packedSheets(key.page());
    });
    for (size_t i = 0; i < missing.size(); ++i) {
        size_t bytes = 0;
        for (const PackedSheet& sheet : made[i])
            bytes += sheet.byteCount();
        pages[missing[i]] = m_cache.insert(keys[missing[i]].inBaseColour(), std::move(made[i]), bytes);
    }
    return pages;
}

const Texture& PackedPages::unpack(const PageKey& key, const PackedSheet& sheet, TileMask tiles) {
    Texture& texture = m_textures[m_turn++ % m_textures.size()];
    if (!texture)
        texture = Texture(ivec2(pageSide), Format::Rgba32Ui);
    forEachSlot(tiles, [&](int slot) {
        m_maps.of(key.canvas).unpack(key.page(), sheet, slot, m_tile.data(), tileSide);
        texture.upload(areaOfSlot(slot), m_tile.data());
    });
    return texture;
}

} // namespace spolvero
