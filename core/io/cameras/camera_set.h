#pragma once

#include "camera/camera.h"
#include "camera/lens_description.h"
#include "io/files.h"

namespace spolvero::cameras {

/// How a lens's pixels relate to its photo's.
enum class LensUnits : uint8_t {
    CalibratedPixels,    ///< The lens has a size; the photo may have been resized since.
    PixelsFromCorner,    ///< The file has no size, so the photo's is taken.
    PixelsFromCentre,    ///< Likewise, and the principal point counts from the photo's centre.
    LongSidesFromCentre, ///< Likewise, and lengths are shares of the photo's longer side.
};

/// A camera as its file has it, in that file's world.
struct FileCamera {
    std::string photoName; ///< May hold folders and may lack its extension. Empty when the file names none.
    std::optional<Pose> pose;
    LensDescription lens;
    LensUnits units = LensUnits::CalibratedPixels;
    SharedBytes embeddedPhoto;
    /// The other reading of the numbers, when the file does not say whether they are a fisheye's.
    std::optional<LensDescription> lensIfFisheye;
    std::string lensName; ///< Where a file holds several lenses and no photos.
};

using CameraSet = std::vector<FileCamera>;

/// Any format, from a file or a folder. Throws Error.
CameraSet readCameraSet(const Path& path);
/// The formats that need only one file, told by its extension and content. Throws Error.
CameraSet parseCameraFile(std::string_view content, const std::string& extension);

/// Puts the photo's size into a lens whose file has none.
LensDescription sizedLens(const FileCamera& camera, ivec2 photoSize);
/// Takes the answer, where the camera leaves the question open. Throws FisheyeQuestion without one.
void settleFisheye(FileCamera& camera, std::optional<bool> isFisheye, const Path& file);

} // namespace spolvero::cameras
