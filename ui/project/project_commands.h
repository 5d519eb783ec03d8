#pragma once

namespace spolvero {

class MainWindow;

/// New, Save, Save As, opening projects, relinking photos, and the journal of unsaved work.
void addProjectCommands(MainWindow& window);

/// Offers the work that a crash left behind, if there is any. True when the user takes some.
bool offerRecovery(MainWindow& window);

} // namespace spolvero
