#pragma once

namespace spolvero {

class MainWindow;

/// The brushes that come with the program, and the user's own.
void addPresetsPanel(MainWindow& window);

} // namespace spolvero
