#pragma once

namespace spolvero {

class LatestBake;
class MainWindow;

/// The tool that lists the photos that see a point, and paints where a photo must or must not be used.
void addPhotoBrush(MainWindow& window, LatestBake& latest);

} // namespace spolvero
