#pragma once

#include <string_view>

namespace spolvero::images {

/// What is of use in a block of EXIF data. Numbers are 0 when absent.
struct ExifTags {
    int orientation = 1;
    double focalLength = 0; ///< Millimetres.
    double focalLengthIn35mmFilm = 0;
    double pixelsPerMillimetre = 0; ///< On the sensor.
    double longerSide = 0;          ///< Pixels, as the camera stored them.
};

/// `block` is a TIFF structure, with or without the "Exif" marker before it.
ExifTags readExifTags(std::string_view block);

} // namespace spolvero::images
