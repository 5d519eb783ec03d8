#pragma once

namespace spolvero {

class MainWindow;

/// With the commands of the Layer menu.
void addLayersPanel(MainWindow& window);
/// The settings of the active layer.
void addPropertiesPanel(MainWindow& window);

} // namespace spolvero
