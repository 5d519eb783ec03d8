#include "render/artwork_textures.h"

namespace spolvero {

std::shared_ptr<const Texture> ArtworkTextures::fetch(const SharedImage& image) {
    constexpr int allLevels = 16;
    std::erase_if(m_entries, [](const auto& entry) { return entry->identity.expired(); });
    for (const auto& entry : m_entries) {
        if (entry->identity.lock() == image)
            return {entry, &entry->texture};
    }
    const auto entry = std::make_shared<Entry>();
    entry->identity = image;
    entry->texture = Texture::withLevels(image->size(), formatOf(image->type()), allLevels);
    entry->texture.upload({ivec2(0), image->size()}, image->row(0));
    entry->texture.generateMipmaps();
    m_entries.push_back(entry);
    return {entry, &entry->texture};
}

} // namespace spolvero
