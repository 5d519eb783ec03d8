#include "io/images/exif_tags.h"

#include <algorithm>
#include <libexif/exif-data.h>
#include <memory>
#include <string>

namespace spolvero::images {
namespace {

double numberOf(ExifData& data, ExifIfd directory, ExifTag tag) {
    const ExifEntry* entry = exif_content_get_entry(data.ifd[directory], tag);
    if (!entry || !entry->data || entry->size < exif_format_get_size(entry->format))
        return 0;
    const ExifByteOrder order = exif_data_get_byte_order(&data);
    if (entry->format == EXIF_FORMAT_SHORT)
        return exif_get_short(entry->data, order);
    if (entry->format == EXIF_FORMAT_LONG)
        return exif_get_long(entry->data, order);
    if (entry->format != EXIF_FORMAT_RATIONAL)
        return 0;
    const ExifRational value = exif_get_rational(entry->data, order);
    return value.denominator ? static_cast<double>(value.numerator) / value.denominator : 0;
}

double millimetresOfUnit(double unit) {
    return unit == 3 ? 10 : unit == 4 ? 1 : unit == 5 ? 0.001 : 25.4;
}

} // namespace

ExifTags readExifTags(std::string_view block) {
    constexpr std::string_view marker("Exif\0\0", 6);
    constexpr size_t mostThatLibexifReads = 65535;
    std::string marked(block.starts_with(marker) ? "" : marker);
    marked += block.substr(0, mostThatLibexifReads);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(exif_data_new(), exif_data_unref);
    if (!data)
        return {};
    // Otherwise libexif invents the tags that the standard demands.
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data.get(), reinterpret_cast<const unsigned char*>(marked.data()), marked.size());

    const auto number = [&](ExifTag tag) { return numberOf(*data, EXIF_IFD_EXIF, tag); };
    const double orientation = numberOf(*data, EXIF_IFD_0, EXIF_TAG_ORIENTATION);
    return {.orientation = orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1,
            .focalLength = number(EXIF_TAG_FOCAL_LENGTH),
            .focalLengthIn35mmFilm = number(EXIF_TAG_FOCAL_LENGTH_IN_35MM_FILM),
            .pixelsPerMillimetre = number(EXIF_TAG_FOCAL_PLANE_X_RESOLUTION) /
                                   millimetresOfUnit(number(EXIF_TAG_FOCAL_PLANE_RESOLUTION_UNIT)),
            .longerSide = std::max(number(EXIF_TAG_PIXEL_X_DIMENSION), number(EXIF_TAG_PIXEL_Y_DIMENSION))};
}

} // namespace spolvero::images
