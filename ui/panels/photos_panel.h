#pragma once

namespace spolvero {

class MainWindow;

/// The list of photos, and the settings of the active one and of its layer.
void addPhotosPanel(MainWindow& window);

} // namespace spolvero
