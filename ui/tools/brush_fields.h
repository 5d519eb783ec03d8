#pragma once

class QString;

namespace spolvero {

class Form;
class MainWindow;

// All of these edit the window's one brush, and refresh the form when it changes. The controls' object names begin with
// `prefix`: "cloneSize", "cloneHardness", "cloneOpacity", "cloneFlow" and so on.

/// Size, hardness, opacity, flow and symmetry, and under folds the tip, the pen and the reach.
/// `keepsInSight` leaves out symmetry and painting through, for a tool that follows neither.
void addBrushFields(Form& form, MainWindow& window, const QString& prefix, bool keepsInSight = false);
/// Mirror and radial symmetry alone, for a tool that is no brush.
void addSymmetryFields(Form& form, MainWindow& window, const QString& prefix);
/// The channels that a stroke writes. Returns the group that holds their values, for a tool to hide.
Form* addChannelFields(Form& form, MainWindow& window, const QString& prefix);

} // namespace spolvero
