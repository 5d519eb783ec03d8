#pragma once

#include "io/cameras/camera_set.h"

#include <map>

namespace spolvero::cameras {

using ColmapLenses = std::map<int64_t, LensDescription>;

/// These take the content of a `cameras` or an `images` file. Their errors give only a cause.
ColmapLenses parseColmapTextLenses(std::string_view content);
ColmapLenses parseColmapBinaryLenses(std::string_view content);
CameraSet parseColmapTextImages(std::string_view content, const ColmapLenses& lenses);
CameraSet parseColmapBinaryImages(std::string_view content, const ColmapLenses& lenses);

/// By name alone.
bool isColmapFile(const Path& path);
/// A file of the model in `folder` itself, or in its `sparse/0`, `sparse` or `0`. Binary files win over text.
std::optional<Path> findColmapModel(const Path& folder);
/// The model to which the file belongs.
CameraSet readColmap(const Path& file);

} // namespace spolvero::cameras
