#include "io/tip_file.h"

#include "io/image_file.h"
#include "io/naming_errors.h"

namespace spolvero {

SharedTip decodeTip(std::string_view content, const std::string& fileName, std::string name) {
    return namingErrors(fileName, [&] {
        const ImageReadOptions options{
            .followExifOrientation = true, .longestSide = BrushTip::largestSide, .followColourProfile = false};
        return tipFromImage(decodeImage(content, fileName, options), std::move(name));
    });
}

SharedTip readTip(const Path& path) {
    return decodeTip(readFile(path), toUtf8(path), toUtf8(path.stem()));
}

Bytes encodeTip(const BrushTip& tip) {
    return encodeImage(imageOfTip(tip), "tip.png");
}

} // namespace spolvero
