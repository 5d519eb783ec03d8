#pragma once

namespace spolvero {

class MainWindow;

/// With its commands in the Scene menu.
void addLightingPanel(MainWindow& window);

} // namespace spolvero
