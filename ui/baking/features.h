#pragma once

namespace spolvero {

class MainWindow;

/// Occlusion and curvature, from the model's own shape.
void addShapeBakes(MainWindow& window);
/// Baking from another model.
void addTransfer(MainWindow& window);
/// Reloading and replacing the model, and watching its files.
void addReloading(MainWindow& window);

} // namespace spolvero
