#include "io/images/codecs.h"

#include "io/image_file.h"

namespace spolvero::images {

Decoded decode(std::string_view content, const Request& request) {
    if (content.empty())
        throw Error(translate("Images", "is empty"));
    if (content.starts_with("\xff\xd8"))
        return decodeJpeg(content, request);
    if (content.starts_with("\x89PNG"))
        return decodePng(content, request);
    // MORE
    throw Error(translate("Images", "is not a JPEG, PNG, TIFF, EXR, WebP, HEIF, HDR, BMP or TGA image"));
}

ivec2 checkedSize(int64_t width, int64_t height) {
    if (width <= 0 || height <= 0)
        throw Error(translate("Images", "has no pixels"));
    if (std::max(width, height) > largestImageSide || width * height > largestImagePixelCount) {
        throw Error(translate("Images", "has %1 x %2 pixels; the limits are %3 megapixels and a side of %4")
                        .arg(width)
                        .arg(height)
                        .arg(largestImagePixelCount / 1'000'000)
                        .arg(largestImageSide));
    }
    return {width, height};
}

Error cutOff() {
    return Error(translate("Images", "is cut off before the end of the image"));
}

Error damaged(const std::string& detail) {
    return Error(translate("Images", "cannot be decoded: %1").arg(detail));
}

} // namespace spolvero::images
