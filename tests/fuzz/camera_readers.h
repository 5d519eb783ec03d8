#pragma once

#include "base/error.h"
#include "io/cameras/colmap.h"
#include "io/cameras/formats.h"

namespace spolvero::test {

/// Gives `content` to the reader of a camera format, and uses the lenses that it describes. The format is an extension,
/// or "colmap" or "colmap-binary" for COLMAP's cameras and images files joined by "@@". Returns whether the content was
/// accepted; throws, or crashes, only where a reader is at fault.
inline bool feedCameraReader(const std::string& format, std::string_view content) {
    using namespace cameras;
    const std::string_view lenses = content.substr(0, content.find("@@"));
    const std::string_view images = content.substr(std::min(lenses.size() + 2, content.size()));
    try {
        const CameraSet set = format == "colmap" ? parseColmapTextImages(images, parseColmapTextLenses(lenses))
                              : format == "colmap-binary"
                                  ? parseColmapBinaryImages(images, parseColmapBinaryLenses(lenses))
                                  : parseCameraFile(content, '.' + format);
        for (const FileCamera& camera : set) {
            if (!camera.pose && (!camera.photoName.empty() || format == "out"))
                continue;
            const SharedLens lens = makeLens(sizedLens(camera, {80, 60}));
            if (const auto direction = lens->unproject({10, 20}); direction && !(glm::length(*direction) < 1.001))
                throw std::logic_error("A lens gave a direction that is not one");
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace spolvero::test
