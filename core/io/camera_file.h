#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/photo.h"
#include "geometry/mesh.h"
#include "io/lens_file.h"

namespace spolvero {

struct PhotoImport {
    Path cameras;     ///< A camera file, or a COLMAP folder.
    Path photoFolder; ///< Empty: beside the cameras.
    dvec3 meshOrigin{0};
    /// The answer to a FisheyeQuestion.
    std::optional<bool> isFisheye;
    /// Takes the place of every camera's own lens.
    std::optional<LensSource> lens;
};

/// Pairs each aligned camera with its photo, as a linked file, and moves it into mesh space. Cameras without a pose
/// or a photo become notices. Throws Error when none is left, or when a photo has another shape than its camera,
/// and FisheyeQuestion.
std::vector<Photo> importPhotos(const PhotoImport& import, Notices& notices, const Progress& progress = {});

/// A sentence for the user when the photos' cameras do not look at the mesh.
std::optional<std::string> photosMissMesh(const std::vector<Photo>& photos, const Mesh& mesh);

/// Needs no photos. Throws Error.
size_t countAlignedCameras(const Path& cameras);

/// By name alone; a folder counts.
bool looksLikeCameraFile(const Path& path);
/// Of cameras and of calibrations: lower case, with their dots.
const std::vector<std::string>& cameraFileExtensions();

} // namespace spolvero
