#pragma once

namespace spolvero {

class MainWindow;

/// The commands that show the UV view, and its controls.
void addUvView(MainWindow& window);

} // namespace spolvero
