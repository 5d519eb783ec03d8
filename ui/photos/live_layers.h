#pragma once

namespace spolvero {

class LatestBake;
class MainWindow;

/// Bakes photo layers again in the background when they change, and previews the change meanwhile.
void addLivePhotoLayers(MainWindow& window, LatestBake& latest);

} // namespace spolvero
