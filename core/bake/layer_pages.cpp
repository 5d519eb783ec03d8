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

} // namespace spolvero
