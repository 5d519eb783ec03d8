#pragma once

namespace spolvero {

class MainWindow;

/// Shows the planes and the axis of symmetry in the 3D view, while a painting tool is in hand.
void addSymmetryOverlay(MainWindow& window);

} // namespace spolvero
