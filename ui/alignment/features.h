#pragma once

#include "io/camera_file.h"

class QWidget;

namespace spolvero {

class MainWindow;

/// Aligning a photo, or a whole camera set, from pairs of points on photo and model.
void addPointAlignment(MainWindow& window);
/// Pins that drag a photo locally over the model.
void addWarpPins(MainWindow& window);
/// Choosing a photo's lens, and loading the plug-ins that a project names.
void addLensCommands(MainWindow& window);
/// Adding a panorama, and standing a camera where the view is.
void addPanoramaCommands(MainWindow& window);

/// Tells the user when newly imported photos do not look at the model, and offers to fit them. True if they miss it.
bool offerFitIfCamerasMiss(MainWindow& window, const std::vector<Photo>& photos);

/// Nothing if the user cancels.
std::optional<bool> askWhetherFisheye(QWidget* parent, const Path& calibration);

} // namespace spolvero
