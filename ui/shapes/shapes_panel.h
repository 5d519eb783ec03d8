#pragma once

namespace spolvero {

class MainWindow;

/// With the Scene menu's commands for shapes, and their gizmos.
void addShapesPanel(MainWindow& window);

} // namespace spolvero
