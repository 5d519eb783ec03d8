#include "io/image_file.h"

#include "image/image_operations.h"
#include "io/images/codecs.h"
#include "io/naming_errors.h"
#include "io/photo_masks.h"

#include <algorithm>

namespace spolvero {
namespace {

struct Encoder {
    std::string_view extension;
    Bytes (*encode)(const Image&);
};

constexpr Encoder encoders[] = {{".png", images::encodePng},   {".jpg", images::encodeJpeg},
                                {".jpeg", images::encodeJpeg}, {".tif", images::encodeTiff},
                                {".tiff", images::encodeTiff}, {".exr", images::encodeExr},
                                {".tga", images::encodeTga}};

} // namespace

Image decodeImage(std::string_view content, const std::string& fileName, const ImageReadOptions& options) {
    return namingErrors(fileName, [&] {
        images::Decoded decoded = images::decode(content, {.longestSide = options.longestSide});
        if (!options.followColourProfile || options.isData)
            decoded.colourProfile.clear();
        if (options.isData && decoded.samples == images::Samples::LinearRgba)
            decoded.samples = images::Samples::Rgba;
        images::convertToSrgb(decoded);
        Image image = std::move(decoded.image);
        const ivec2 size = options.longestSide > 0 ? fitWithin(decoded.size, options.longestSide) : decoded.size;
        if (size != image.size())
            image = resized(image, size);
        if (options.followExifOrientation && decoded.exif.orientation != 1)
            image = turnedUpright(image, decoded.exif.orientation);
        return image;
    });
}

ivec2 decodeImageSize(std::string_view content, const std::string& fileName, bool followExifOrientation) {
    return namingErrors(fileName, [&] {
        const images::Decoded header = images::decode(content, {.headerOnly = true});
        return uprightSize(header.size, followExifOrientation ? header.exif.orientation : 1);
    });
}

Bytes encodeImage(const Image& image, const Path& path) {
    return namingErrors(toUtf8(path), [&] {
        const Encoder* encoder = std::ranges::find(encoders, lowerCaseExtension(path), &Encoder::extension);
        if (encoder == std::end(encoders))
            throw Error(translate("Images", "an image's name must end in .png, .jpg, .tif, .exr or .tga"));
        return encoder->encode(image);
    });
}

Bytes encodeDataImage(const Image& image, const Path& path) {
    return lowerCaseExtension(path) == ".exr" ? images::encodeExrData(image) : encodeImage(image, path);
}

Image readImage(const Path& path, const ImageReadOptions& options) {
    return decodeImage(readFile(path), toUtf8(path), options);
}

Image readPhoto(const PhotoFile& file, int longestSide) {
    const ImageReadOptions options{.followExifOrientation = file.followsExifOrientation, .longestSide = longestSide};
    Image photo =
        file.content ? decodeImage(*file.content, file.path, options) : readImage(pathFromUtf8(file.path), options);
    if (!file.maskPath.empty())
        applyMask(photo, file);
    return photo;
}

void writeImage(const Image& image, const Path& path) {
    writeFile(path, encodeImage(image, path));
}

const std::vector<std::string>& readableImageExtensions() {
    static const std::vector<std::string> extensions{".jpg",  ".jpeg", ".png",  ".tif", ".tiff", ".exr", ".webp",
                                                     ".heic", ".heif", ".avif", ".hdr", ".bmp",  ".tga"};
    return extensions;
}

const std::vector<std::string>& writableImageExtensions() {
    static const auto extensions = [] {
        std::vector<std::string> all;
        for (const Encoder& encoder : encoders)
            all.emplace_back(encoder.extension);
        return all;
    }();
    return extensions;
}

} // namespace spolvero
