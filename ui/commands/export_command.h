#pragma once

namespace spolvero {

class MainWindow;

/// Exporting through the dialog, and repeating that.
void addExportCommand(MainWindow& window);

} // namespace spolvero
