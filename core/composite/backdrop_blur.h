#pragma once

#include "bake/scene_surface.h"
#include "composite/page_picture.h"

#include <functional>

namespace spolvero {

/// Blurs what lies under a high-pass layer, across pages and leaving out the gutter.
class BackdropBlur {
public:
    BackdropBlur(Gpu& gpu, SceneSurface& surface) : m_gpu(gpu), m_surface(surface) {}

    struct Blurred {
        Target picture; ///< At reduced size, with an apron. To be divided by its alpha.
        vec2 fromTexel; ///< The scale and offset from a place in the page to its coordinates.
    };

    /// `radius` is the standard deviation in texels.
    std::shared_ptr<const Blurred> of(LayerId layer, const PageKey& key, float radius,
                                      const std::function<PagePicture(const PageKey&)>& backdropOf);
    void forget(const std::function<bool(const PageKey&)>& hasChanged);

private:
    using Key = std::pair<LayerId, PageKey>;

    Target reduced(const PageKey& key, const PagePicture& backdrop, int factor);

    Gpu& m_gpu;
    SceneSurface& m_surface;
    PageCache<Key, Target> m_reduced{megabytes(128)};
    PageCache<Key, Blurred> m_blurred{megabytes(128)};
};

} // namespace spolvero
