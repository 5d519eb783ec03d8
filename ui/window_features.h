#pragma once

namespace spolvero {

class MainWindow;

/// Fills the window. Order matters: it is that of the menus, the tools and the tabs, and later features use the
/// commands of earlier ones.
void addFeatures(MainWindow& window);

} // namespace spolvero
