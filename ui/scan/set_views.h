#pragma once

namespace spolvero {

class LatestBake;
class MainWindow;

/// Views of the active photo layer alone: coloured by source photo, and with unseen surface marked.
void addPhotoSetViews(MainWindow& window, LatestBake& latest);

} // namespace spolvero
