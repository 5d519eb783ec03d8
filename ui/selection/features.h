#pragma once

namespace spolvero {

class MainWindow;

void addSelectionCommands(MainWindow& window);
/// After the commands, which their options show.
void addSelectionTools(MainWindow& window);
/// Cut, copy, paste and transform.
void addClipboard(MainWindow& window);

} // namespace spolvero
