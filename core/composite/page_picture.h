#pragma once

#include "gpu/texture.h"

namespace spolvero {

/// A page's colour with straight alpha: a texture or, without one, a plain colour.
struct PagePicture {
    std::shared_ptr<const Texture> texture;
    vec4 plain{0};
};

} // namespace spolvero
