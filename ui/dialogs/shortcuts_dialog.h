#pragma once

namespace spolvero {

class MainWindow;

/// The command that lets the user change the keys of all commands.
void addShortcutEditing(MainWindow& window);

} // namespace spolvero
