#pragma once

#include "widgets/form.h"

namespace spolvero {

/// A small switch that takes a part of a row. It follows and changes `value`, as the form's own controls do.
QWidget* makeChip(Form& form, const Field& field, const Binding<bool>& value);

} // namespace spolvero
