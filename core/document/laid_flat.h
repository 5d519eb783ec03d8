#pragma once

#include "document/document.h"

namespace spolvero {

/// How high a UV square is laid out, for a width of 1, so that texels are square.
inline double flatHeightOf(const TextureSet& set) {
    return static_cast<double>(set.size.y) / set.size.x;
}

/// A document without layers whose mesh is one texture set's UV layout, in the plane z = 0. It has the same triangles
/// and texels, so the UV view is a view like any other, and every tool works there.
Document laidFlat(const Document& document, int set);

} // namespace spolvero
