#pragma once

#include "document/layer.h"

class QWidget;

namespace spolvero {

class MainWindow;

// Both follow the active layer, and are empty where they have nothing to say of it. Make each once.

/// A fill's channels, pattern and mapping.
QWidget* makeFillForm(MainWindow& window);
/// The pattern and the shape that mask any layer.
QWidget* makeMaskGeneratorForm(MainWindow& window);

/// Gives a layer this generator, or none if it is empty.
void setMaskGenerator(Layer& layer, const MaskGenerator& generator);

/// The command for a new layer with a pattern, and the notices about functions in a file that do not compile.
void addPatternCommands(MainWindow& window);

} // namespace spolvero
