#pragma once

namespace spolvero {

class MainWindow;

/// The layer stack and its commands.
void addLayersPanel(MainWindow& window);

} // namespace spolvero
