#include "widgets/chips.h"

#include "conversions.h"

#include <QToolButton>

namespace spolvero {

QWidget* makeChip(Form& form, const Field& field, const Binding<bool>& value) {
    auto* chip = new QToolButton;
    chip->setObjectName(field.name);
    chip->setProperty("role", "chip");
    chip->setText(field.label);
    chip->setToolTip(plainToolTip(field.tip));
    chip->setCheckable(true);
    chip->setChecked(value.get());
    chip->setFocusPolicy(Qt::TabFocus);
    chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(&form, &Form::refreshing, chip, [chip, value] { chip->setChecked(value.get()); });
    QObject::connect(chip, &QToolButton::clicked, &form, [&form, value](bool on) {
        value.set(on);
        Q_EMIT form.edited();
        Q_EMIT form.finished();
    });
    return chip;
}

} // namespace spolvero
