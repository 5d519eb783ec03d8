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
    if (content.starts_with("II*") || content.starts_with("II+") || content.starts_with(std::string_view("MM\0", 3)))
        return decodeTiff(content, request);
    if (content.starts_with("v/1\1"))
        return decodeExr(content, request);
    if (content.starts_with("RIFF") && content.substr(4, 8).ends_with("WEBP"))
        return decodeWebp(content, request);
    if (content.substr(0, 8).ends_with("ftyp"))
        return decodeHeif(content, request);
    if (content.starts_with("#?R"))
        return decodeRadiance(content, request);
    if (content.starts_with("BM"))
        return decodeBmp(content, request);
    if (looksLikeTga(content))
        return decodeTga(content, request);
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

Error damaged() {
    return Error(translate("Images", "is damaged or cut off"));
}

Error damaged(const std::string& detail) {
    return Error(translate("Images", "cannot be decoded: %1").arg(detail));
}

} // namespace spolvero::images
