#include "main_window.h"
#include "tools/brush_fields.h"
#include "tools/brush_settings.h"
#include "widgets/chips.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

struct SymmetryFields {
    Q_DECLARE_TR_FUNCTIONS(SymmetryFields)
};

constexpr int usualRadialCount = 6;

} // namespace

void addSymmetryFields(Form& form, MainWindow& window, const QString& prefix) {
    BrushSettings& settings = window.brush();
    const Binding<Symmetry> symmetry = bindMember(settings.binding(), &Brush::symmetry);
    const QStringList axes{"X", "Y", "Z"};
    Form* group = form.addGroup();

    QList<QWidget*> chips;
    for (int axis = 0; axis < 3; ++axis) {
        const auto mirror = [=](bool on) {
            Symmetry changed = symmetry.get();
            changed.mirrors[axis] = on;
            symmetry.set(changed);
        };
        chips << makeChip(*group,
                          {prefix + "Mirror" + axes[axis], SymmetryFields::tr("Mirror %1").arg(axes[axis]),
                           SymmetryFields::tr("Repeats the work on the other side of a plane, even out of sight.")},
                          {[=] { return symmetry.get().mirrors[axis]; }, mirror});
    }
    const Binding<int> count = bindMember(symmetry, &Symmetry::radialCount);
    chips << makeChip(
        *group,
        {prefix + "Radial", SymmetryFields::tr("Radial"), SymmetryFields::tr("Repeats the work around an axis.")},
        {[=] { return count.get() > 1; }, [=](bool on) { count.set(on ? usualRadialCount : 1); }});
    group->addRow(chips);

    Form* radial = group->addGroup();
    radial->addSlider({prefix + "RadialCount", SymmetryFields::tr("Times around")}, {2, Symmetry::largestRadialCount},
                      bindNumber(symmetry, &Symmetry::radialCount));
    radial->addChoice({prefix + "RadialAxis", SymmetryFields::tr("Around")}, axes,
                      bindMember(symmetry, &Symmetry::radialAxis));
    QObject::connect(group, &Form::refreshing, radial, [=] { radial->setVisible(count.get() > 1); });

    for (int axis = 0; axis < 3; ++axis) {
        const auto move = [&settings, axis](double share) {
            vec3 shift = settings.symmetryShift();
            shift[axis] = static_cast<float>(share * percent);
            settings.setSymmetryShift(shift);
        };
        QWidget* slider = group->addSlider(
            {prefix + "Centre" + axes[axis], SymmetryFields::tr("Centre along %1").arg(axes[axis]),
             SymmetryFields::tr("0% is the middle of the model, and 100% its end.")},
            {-100, 100, "%", 1}, {[&settings, axis] { return settings.symmetryShift()[axis] / percent; }, move});
        QObject::connect(group, &Form::refreshing, slider, [=] {
            const Symmetry now = symmetry.get();
            slider->setVisible(now.mirrors[axis] || (now.radialCount > 1 && now.radialAxis != axis));
        });
    }
    QObject::connect(&settings, &BrushSettings::changed, group, &Form::refresh);
    group->refresh();
}

} // namespace spolvero
