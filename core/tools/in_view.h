#pragma once

#include "paint/view_caches.h"
#include "tools/artwork.h"

namespace spolvero {

struct Brush;

// For shaders that include tools/in_view.glsl or tools/artwork.glsl.

ivec2 viewSizeOf(const PaintContext& context);
Box2 wholeViewOf(const PaintContext& context);
/// The texels that a brush could reach in an area of the view, with its symmetry.
std::vector<ViewCache::Reach> texelsUnder(const PaintContext& context, const Brush& brush, const Capsule& area);
std::vector<ViewCache::Reach> texelsUnder(const PaintContext& context, const Brush& brush, const Box2& area);

/// Runs the program in use over those texels, on the bound page.
void drawOver(const PaintContext& context, const Program& program, const ViewCache::Reach& texels);
void bindArtwork(const Program& program, const Texture& texture, const ArtworkPlace& place, float oversampling = 1);

} // namespace spolvero
