#pragma once

namespace spolvero {

class MainWindow;

/// Undo, redo, quitting, the layout and help.
void addGeneralCommands(MainWindow& window);

} // namespace spolvero
