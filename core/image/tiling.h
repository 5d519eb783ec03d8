#pragma once

#include "image/image.h"
#include "image/tiled_image.h"

namespace spolvero {

/// Tiles that would be wholly transparent are left out. Floats are clamped to the range from 0 to 1.
TiledImage tiled(const Image& image);

/// One colour, with straight alpha, in all tiles that reach into `size`. They share their memory.
TiledImage plainTiles(ivec2 size, vec4 colour);

/// The part from the top left corner up to `size`, with straight alpha.
Image untiled(const TiledImage& tiles, ivec2 size, SampleType type);

} // namespace spolvero
