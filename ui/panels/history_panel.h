#pragma once

namespace spolvero {

class MainWindow;

/// Lists the steps that can be undone and redone, and goes to any of them.
void addHistoryPanel(MainWindow& window);

} // namespace spolvero
