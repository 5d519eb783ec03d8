#pragma once

namespace spolvero {

class Form;
class MainWindow;

/// The controls for how the active photo layer blends its photos, with the grey card and mask image commands.
void addBlendFields(MainWindow& window, Form& form);

} // namespace spolvero
