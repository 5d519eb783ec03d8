#pragma once

namespace spolvero {

class MainWindow;

/// The brush, the eraser, the mask brush and the colour picker, with their settings.
void addPainting(MainWindow& window);

} // namespace spolvero
