#pragma once

namespace spolvero {

class MainWindow;

/// Exporting textures and textured models.
void addExportCommand(MainWindow& window);

} // namespace spolvero
