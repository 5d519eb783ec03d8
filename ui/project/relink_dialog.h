#pragma once

namespace spolvero {

class MainWindow;

/// Lists the linked photos that are missing, and lets the user say where they are now.
void relinkPhotos(MainWindow& window);

} // namespace spolvero
