#pragma once

#include "io/cameras/camera_set.h"

namespace spolvero {

/// The content of a model's `cameras` and `images` files, with their names for messages.
struct ColmapFiles {
    std::string_view cameras;
    std::string_view images;
    std::string camerasName;
    std::string imagesName;
};

CameraSet parseColmapText(const ColmapFiles& files);
CameraSet parseColmapBinary(const ColmapFiles& files);

/// The folder that holds the model: `folder` itself, or its `sparse/0`, `sparse` or `0`.
std::optional<Path> findColmapModel(const Path& folder);
/// Binary files win over text.
CameraSet readColmap(const Path& modelFolder);

} // namespace spolvero
