#pragma once

#include "document/channel.h"
#include "widgets/form.h"

namespace spolvero {

/// A group that shows only while `shows` holds.
Form* addGroupWhile(Form& form, const std::function<bool()>& shows);
QPushButton* addButton(Form& form, const Field& field, const std::function<void()>& press);
/// Fills a choice with these, unless it has them already.
void setChoices(QComboBox& box, const QStringList& choices);

/// A button with a patch of the colour, which opens a picker.
QWidget* addColourButton(Form& form, const Field& field, const Binding<vec3>& colour);
/// Whichever suits the channel: a colour, a percentage, or the two angles of a normal.
void addChannelValue(Form& form, const Field& field, Channel channel, const Binding<vec3>& value);
/// For where there is little room.
QString shortChannelName(Channel channel);
/// A chip for each channel, named `prefix` and its key. `tip` holds %1 for the channel's name.
void addChannelChips(Form& form, const QString& prefix, const QString& tip,
                     const std::function<Binding<bool>(Channel)>& isOn);

/// One component of a vector, counted in steps of `unit`.
template <class Vector>
Binding<double> bindComponent(const Binding<Vector>& vector, int index, double unit = 1) {
    return {[=] { return vector.get()[index] / unit; },
            [=](double value) {
                Vector changed = vector.get();
                changed[index] = static_cast<float>(value * unit);
                vector.set(changed);
            }};
}

/// Three sliders in a row, whose names end in X, Y and Z.
void addVectorRow(Form& form, const QString& name, const SliderRange& range, const Binding<vec3>& vector,
                  double unit = 1);

} // namespace spolvero
