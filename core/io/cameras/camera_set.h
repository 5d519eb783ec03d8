#pragma once

#include "camera/camera.h"
#include "camera/lens_description.h"
#include "io/files.h"

namespace spolvero {

/// How a lens's pixels relate to its photo's.
enum class LensUnits : uint8_t {
    CalibratedPixels,    ///< The lens has a size; the photo may have been resized since.
    PixelsFromCentre,    ///< The file has no size. The principal point counts from the photo's centre.
    LongSidesFromCentre, ///< Likewise, and lengths are shares of the photo's longer side.
};

/// A camera as its file has it, in that file's world.
struct FileCamera {
    std::string photoName; ///< May hold folders, and may lack its extension.
    std::optional<Pose> pose;
    LensDescription lens;
    LensUnits units = LensUnits::CalibratedPixels;
};

using CameraSet = std::vector<FileCamera>;

/// From x = R * X + t.
inline Pose poseFromExtrinsics(const glm::dmat3& rotation, dvec3 translation) {
    return {rotation, -(translation * rotation)};
}

} // namespace spolvero
