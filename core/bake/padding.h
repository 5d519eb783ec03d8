#pragma once

#include "geometry/texel_map.h"
#include "image/image.h"

namespace spolvero {

/// Gives each gutter texel within `reach` texels of the surface, or every one, the colour of the nearest texel with
/// surface, so that neither filtering nor mipmaps show a seam. The image has the map's size.
void padGutter(Image& image, const TexelMap& map, std::optional<int> reach = {});

} // namespace spolvero
