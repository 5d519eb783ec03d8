#pragma once

#include "document/photo.h"
#include "io/files.h"

namespace spolvero {

/// Larger images are refused from their header.
constexpr int64_t largestImagePixelCount = 400'000'000;
constexpr int largestImageSide = 65'500;

struct ImageReadOptions {
    bool followExifOrientation = false;
    /// Gives an image shrunk to at most this side, which is much quicker for JPEG. 0 keeps the size.
    int longestSide = 0;
    bool followColourProfile = true; ///< Off for glTF, which says to ignore profiles.
    /// For roughness, normals and the like: the samples come as stored, with no profile and no sRGB curve.
    bool isData = false;
};

/// The format is told from the content, and an embedded colour profile is converted to sRGB.
/// Throws Error, naming `fileName`.
Image decodeImage(std::string_view content, const std::string& fileName, const ImageReadOptions& options = {});
/// Reads the header only.
ivec2 decodeImageSize(std::string_view content, const std::string& fileName, bool followExifOrientation = false);
/// In the format of the path's extension. An opaque image is stored without alpha.
Bytes encodeImage(const Image& image, const Path& path);
/// For numbers rather than colours, which EXR then stores as they are.
Bytes encodeDataImage(const Image& image, const Path& path);

Image readImage(const Path& path, const ImageReadOptions& options = {});
Image readPhoto(const PhotoFile& file, int longestSide = 0);
void writeImage(const Image& image, const Path& path);

/// Lower case, with their dots.
const std::vector<std::string>& readableImageExtensions();
const std::vector<std::string>& writableImageExtensions();

} // namespace spolvero
