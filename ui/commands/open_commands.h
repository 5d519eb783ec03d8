#pragma once

namespace spolvero {

class MainWindow;

/// Opening models, recent files and the sample.
void addOpenCommands(MainWindow& window);

} // namespace spolvero
