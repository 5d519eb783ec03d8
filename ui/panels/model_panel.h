#pragma once

namespace spolvero {

class MainWindow;

/// Texture sizes, and the sides and visibility of parts.
void addModelPanel(MainWindow& window);

} // namespace spolvero
