#pragma once

namespace spolvero {

class MainWindow;

/// The false-colour views of the projection's stages, each with its legend.
void addDiagnosticViews(MainWindow& window);

} // namespace spolvero
