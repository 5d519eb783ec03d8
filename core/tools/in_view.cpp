#include "tools/in_view.h"

#include "paint/brush.h"

namespace spolvero {

ivec2 viewSizeOf(const PaintContext& context) {
    return context.view.camera().lens->size();
}

Box2 wholeViewOf(const PaintContext& context) {
    return {vec2(0), viewSizeOf(context)};
}

std::vector<ViewCache::Reach> texelsUnder(const PaintContext& context, const Brush& brush, const Capsule& area) {
    std::vector<ViewCache::Reach> reaches;
    for (ViewCache* view : context.viewCaches.allOf(context, brush))
        std::ranges::move(view->under(area), std::back_inserter(reaches));
    return reaches;
}

std::vector<ViewCache::Reach> texelsUnder(const PaintContext& context, const Brush& brush, const Box2& area) {
    constexpr float softEdge = 2;
    if (area.empty())
        return {};
    return texelsUnder(context, brush, Capsule{area.centre(), area.centre(), glm::length(area.size()) / 2 + softEdge});
}

void drawOver(const PaintContext& context, const Program& program, const ViewCache::Reach& texels) {
    program.set("viewPlaces", *texels.places).set("viewSize", vec2(viewSizeOf(context)));
    context.gpu.draw(texels.part);
}

void bindArtwork(const Program& program, const Texture& texture, const ArtworkPlace& place, float oversampling) {
    const vec2 sides = glm::abs(place.size);
    const vec2 density = vec2(texture.size()) / sides / oversampling;
    program.set("artwork", texture)
        .set("shareFromView", glm::mat3(glm::inverse(place.viewFromShare())))
        .set("artworkSides", sides)
        .set("artworkDensity", std::sqrt(density.x * density.y));
}

} // namespace spolvero
