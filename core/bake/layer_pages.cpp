#include "bake/layer_pages.h"

#include "bake/tile_transfer.h"

namespace spolvero {

SharedTilePage pageOf(const CanvasImages& images, const PageKey& key) {
    const auto image = images.find(key.canvas);
    return image == images.end() ? nullptr : image->second.page(key.page());
}

LayerPages::LayerPages() : m_transparent(std::make_shared<const Texture>(uploadTiles({}))) {}

std::shared_ptr<const Texture> LayerPages::fetch(const SharedTilePage& page) {
    if (!page)
        return m_transparent;
    std::shared_ptr<Entry> entry = m_cache.find(page.get());
    if (!entry)
        entry = m_cache.insert(page.get(), {page, uploadTiles(*page)}, tilesPerPage * sizeof(Tile));
    return {entry, &entry->texture};
}

void LayerPages::succeed(const SharedTilePage& before, const SharedTilePage& after, PagePlace drawn, TileMask tiles) {
    const std::shared_ptr<Entry> entry = before && after ? m_cache.find(before.get()) : nullptr;
    if (!entry)
        return;
    m_cache.eraseIf([&](const TilePage* key) { return key == before.get(); });
    forEachSlot(tiles, [&](int slot) {
        drawn.framebuffer->copy(drawn.placed(areaOfSlot(slot)), entry->texture, areaOfSlot(slot).corner);
    });
    m_cache.insert(after.get(), {after, std::move(entry->texture)}, tilesPerPage * sizeof(Tile));
}

} // namespace spolvero
