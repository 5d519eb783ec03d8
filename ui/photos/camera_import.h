#pragma once

#include "io/camera_file.h"

namespace spolvero {

class MainWindow;

/// Importing a camera set with its photos, as one photo layer.
void addCameraImport(MainWindow& window);

/// Reads the set in the background and adds its layer. The mesh's origin is filled in here.
void importCameraSet(MainWindow& window, PhotoImport import);

} // namespace spolvero
