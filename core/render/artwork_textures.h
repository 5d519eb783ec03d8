#pragma once

#include "gpu/texture.h"

namespace spolvero {

/// Keeps artwork on the GPU from stroke to stroke.
class ArtworkTextures {
public:
    /// With mipmaps.
    std::shared_ptr<const Texture> fetch(const SharedImage& image);

private:
    struct Entry {
        std::weak_ptr<const Image> identity;
        Texture texture;
    };

    std::vector<std::shared_ptr<Entry>> m_entries;
};

} // namespace spolvero
