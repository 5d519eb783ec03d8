#pragma once

namespace spolvero {

class MainWindow;

/// The brush's two colours, the document's swatches and the colours last used. Needs the colour picker's command.
void addColourPanel(MainWindow& window);

} // namespace spolvero
