#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "image/image.h"
#include "io/images/exif_tags.h"

/// One decoder, and perhaps an encoder, per format. Their errors give the cause; the caller adds the file's name.
namespace spolvero::images {

struct Request {
    bool headerOnly = false;
    int longestSide = 0; ///< A decoder may shrink the image as far as this, if that saves time.
};

/// What the four samples of a decoded pixel mean.
enum class Samples : uint8_t { Rgba, LinearRgba, Cmyk };

struct Decoded {
    ivec2 size{0}; ///< As stored, even when the image was shrunk.
    Image image;
    Samples samples = Samples::Rgba;
    Bytes colourProfile;
    ExifTags exif;
};

/// Tells the format from the content.
Decoded decode(std::string_view content, const Request& request);

Decoded decodeJpeg(std::string_view content, const Request& request);
Decoded decodePng(std::string_view content, const Request& request);
Decoded decodeTiff(std::string_view content, const Request& request);
Decoded decodeExr(std::string_view content, const Request& request);
Decoded decodeWebp(std::string_view content, const Request& request);
Decoded decodeHeif(std::string_view content, const Request& request);
Decoded decodeRadiance(std::string_view content, const Request& request);
Decoded decodeBmp(std::string_view content, const Request& request);
Decoded decodeTga(std::string_view content, const Request& request);
bool looksLikeTga(std::string_view content);

Bytes encodeJpeg(const Image& image);
Bytes encodePng(const Image& image);
Bytes encodeTiff(const Image& image);
Bytes encodeExr(const Image& image);
Bytes encodeExrData(const Image& image);
Bytes encodeTga(const Image& image);

/// Leaves the image as straight, sRGB-encoded RGBA. A profile that is damaged or does not fit the samples is ignored.
void convertToSrgb(Decoded& decoded);

/// Throws Error past the limits.
ivec2 checkedSize(int64_t width, int64_t height);
Error cutOff();
Error damaged();
Error damaged(const std::string& detail);

} // namespace spolvero::images
