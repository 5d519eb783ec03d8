#pragma once

namespace spolvero {

class MainWindow;

/// Fill and gradient.
void addFillTools(MainWindow& window);
void addStencilAndDecal(MainWindow& window);
/// Clone, heal, smudge and blur.
void addRetouchBrushes(MainWindow& window);
void addExternalEditing(MainWindow& window);

} // namespace spolvero
