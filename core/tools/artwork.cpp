#include "tools/artwork.h"

#include "image/image_operations.h"

#include <glm/matrix.hpp>

namespace spolvero {

Artwork Artwork::of(Image image) {
    if (const ivec2 size = fitWithin(image.size(), largestSide); size != image.size())
        image = resized(image, size);
    const bool isOpaque = image.isOpaque();
    if (image.type() == SampleType::Float || (!isOpaque && image.type() == SampleType::Byte))
        image = converted(image, SampleType::Short);
    if (!isOpaque)
        changePixels(image, [](vec4 pixel) { return vec4(vec3(pixel) * pixel.a, pixel.a); });
    Artwork artwork;
    artwork.channels[Channel::BaseColour] = std::make_shared<const Image>(std::move(image));
    return artwork;
}

glm::dmat3 ArtworkPlace::viewFromShare() const {
    const dvec2 right = dvec2(std::cos(angle), std::sin(angle)) * size.x;
    const dvec2 down = dvec2(-std::sin(angle), std::cos(angle)) * size.y;
    return {dvec3(right, 0), dvec3(down, 0), dvec3(centre - (right + down) / 2.0, 1)};
}

dvec2 ArtworkPlace::shareAt(dvec2 point) const {
    return glm::inverse(viewFromShare()) * dvec3(point, 1);
}

Box2 ArtworkPlace::bounds() const {
    Box2 box;
    for (const dvec2 corner : {dvec2(0, 0), dvec2(1, 0), dvec2(0, 1), dvec2(1, 1)})
        box.add(vec2(pointAt(corner)));
    return box;
}

} // namespace spolvero
