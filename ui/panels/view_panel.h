#pragma once

namespace spolvero {

class MainWindow;

/// Field of view, the section plane and bookmarks.
void addViewPanel(MainWindow& window);

} // namespace spolvero
