#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/photo.h"
#include "io/files.h"

namespace spolvero {

struct PhotoImport {
    Path cameras; ///< A camera file, or a COLMAP folder.
    Path photoFolder;
    dvec3 meshOrigin{0};
};

/// Pairs each aligned camera with its photo, as a linked file, and moves it into mesh space. Cameras without a pose
/// or a photo become notices. Throws Error when none is left, or when a photo has another shape than its camera.
std::vector<Photo> importPhotos(const PhotoImport& import, Notices& notices, const Progress& progress = {});

/// Needs no photos. Throws Error.
size_t countAlignedCameras(const Path& cameras);

/// By name alone; a folder counts.
bool looksLikeCameraFile(const Path& path);

} // namespace spolvero
