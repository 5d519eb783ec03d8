#include "io/exif.h"

#include "io/images/codecs.h"

namespace spolvero {

std::optional<double> exifFocalLength(std::string_view content, ivec2 size) {
    constexpr double filmDiagonal = 43.27;
    images::ExifTags tags;
    try {
        tags = images::decode(content, {.headerOnly = true}).exif;
    } catch (const Error&) {
        return std::nullopt;
    }
    if (tags.focalLengthIn35mmFilm > 0)
        return tags.focalLengthIn35mmFilm * glm::length(dvec2(size)) / filmDiagonal;
    const double resizing = tags.longerSide > 0 ? std::max(size.x, size.y) / tags.longerSide : 1;
    const double pixels = tags.focalLength * tags.pixelsPerMillimetre * resizing;
    return pixels > 0 ? std::optional(pixels) : std::nullopt;
}

int exifOrientation(std::string_view content) {
    return images::decode(content, {.headerOnly = true}).exif.orientation;
}

} // namespace spolvero
