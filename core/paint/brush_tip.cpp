#include "paint/brush_tip.h"

#include "base/error.h"
#include "image/image_operations.h"

#include <algorithm>

namespace spolvero {
namespace {

float brightness(vec4 pixel) {
    return (pixel.r + pixel.g + pixel.b) / 3;
}

bool hasLightRim(const Image& image) {
    const ivec2 size = image.size();
    float lightness = 0;
    for (int x = 0; x < size.x; ++x)
        lightness += brightness(image.pixel({x, 0})) + brightness(image.pixel({x, size.y - 1})) - 1;
    for (int y = 0; y < size.y; ++y)
        lightness += brightness(image.pixel({0, y})) + brightness(image.pixel({size.x - 1, y})) - 1;
    return lightness > 0;
}

} // namespace

SharedTip tipFromImage(const Image& image, std::string name) {
    const ivec2 size = fitWithin(image.size(), BrushTip::largestSide);
    const Image fitted = size == image.size() ? image.clone() : resized(image, size);
    const bool isOpaque = image.isOpaque();
    const bool darkPaints = hasLightRim(fitted);
    const int side = std::max(size.x, size.y);
    BrushTip tip{std::move(name), {}, side, std::vector<uint8_t>(static_cast<size_t>(side) * side)};
    const ivec2 corner = (side - size) / 2;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const vec4 pixel = fitted.pixel({x, y});
            tip.coverage[(corner.y + y) * side + corner.x + x] = toSample<uint8_t>(!isOpaque    ? pixel.a
                                                                                   : darkPaints ? 1 - brightness(pixel)
                                                                                                : brightness(pixel));
        }
    }
    if (std::ranges::max(tip.coverage) == 0)
        throw Error(translate("Brush", "is blank, so as a tip it would paint nothing"));
    return std::make_shared<const BrushTip>(std::move(tip));
}

Image imageOfTip(const BrushTip& tip) {
    Image image = Image::filled(ivec2(tip.side), SampleType::Byte, vec4(1));
    for (size_t i = 0; i < tip.coverage.size(); ++i)
        image.row(0)[4 * i + 3] = tip.coverage[i];
    return image;
}

} // namespace spolvero
