#pragma once

#include "render/view.h"

namespace spolvero {

class MainWindow;
struct Command;

/// Framing, axis views, projection and shading.
void addViewCommands(MainWindow& window);

/// Adds `command` as the switch for one shading.
void addShadingCommand(MainWindow& window, Shading shading, Command command);

} // namespace spolvero
