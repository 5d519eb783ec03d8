#pragma once

namespace spolvero {

class MainWindow;

/// Shows the planes and the axis of symmetry in the 3D view, while a tool that follows it is in hand.
void addSymmetryOverlay(MainWindow& window);

} // namespace spolvero
