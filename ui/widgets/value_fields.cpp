#include "widgets/value_fields.h"

#include "conversions.h"
#include "widgets/chips.h"
#include "widgets/colour_picker.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>
#include <glm/trigonometric.hpp>

namespace spolvero {
namespace {

struct ChannelFields {
    Q_DECLARE_TR_FUNCTIONS(ChannelFields)

public:
    static QString shortName(Channel channel) {
        const std::array names{tr("Colour"), tr("Opacity"), tr("Rough"),    tr("Metal"),
                               tr("Height"), tr("Normal"),  tr("Emissive"), tr("AO")};
        return names.at(static_cast<size_t>(channel));
    }

    static void addNumber(Form& form, const Field& field, Channel channel, const Binding<vec3>& value) {
        const bool isHeight = channel == Channel::Height;
        const double zero = isHeight ? 0.5 : 0;
        const double unit = isHeight ? percent / 2 : percent;
        form.addSlider({field.name, field.label, isHeight ? tr("Above zero raises, and below carves.") : field.tip},
                       {isHeight ? -100.0 : 0.0, 100, "%"},
                       {[=] { return (value.get().x - zero) / unit; },
                        [=](double number) { value.set(vec3(zero + number * unit)); }});
    }

    static void addNormal(Form& form, const QString& name, const Binding<vec3>& value) {
        const auto leanOf = [value] {
            const vec3 normal = 2.0F * value.get() - 1.0F;
            return glm::degrees(dvec2(std::atan2(normal.x, normal.z), std::atan2(normal.y, normal.z)));
        };
        for (const int axis : {0, 1}) {
            const auto lean = [=](double angle) {
                dvec2 angles = glm::clamp(leanOf(), -80.0, 80.0);
                angles[axis] = angle;
                value.set(glm::normalize(dvec3(glm::tan(glm::radians(angles)), 1)) / 2.0 + 0.5);
            };
            form.addSlider(
                {name + (axis == 0 ? "U" : "V"), axis == 0 ? tr("Normal towards U") : tr("Normal towards V")},
                {-80, 80, "°"}, {[=] { return leanOf()[axis]; }, lean});
        }
    }
};

} // namespace

Form* addGroupWhile(Form& form, const std::function<bool()>& shows) {
    Form* group = form.addGroup();
    QObject::connect(group, &Form::refreshing, group, [group, shows] { group->setVisible(shows()); });
    return group;
}

QPushButton* addButton(Form& form, const Field& field, const std::function<void()>& press) {
    auto* button = new QPushButton(field.label);
    button->setObjectName(field.name);
    button->setFocusPolicy(Qt::TabFocus);
    if (!field.tip.isEmpty())
        button->setToolTip(plainToolTip(field.tip));
    form.addWidget(button);
    QObject::connect(button, &QPushButton::clicked, &form, [&form, press] {
        press();
        Q_EMIT form.edited();
        Q_EMIT form.finished();
    });
    return button;
}

void setChoices(QComboBox& box, const QStringList& choices) {
    QStringList present;
    for (int i = 0; i < box.count(); ++i)
        present << box.itemText(i);
    if (present == choices)
        return;
    box.clear();
    box.addItems(choices);
}

QWidget* addColourButton(Form& form, const Field& field, const Binding<vec3>& colour) {
    QPushButton* button = addButton(form, field, [&form, name = field.name, colour] {
        auto* pressed = form.findChild<QPushButton*>(name);
        QMenu popup(pressed);
        QWidgetAction holder(&popup);
        auto* picker = new ColourPicker;
        picker->setMinimumWidth(std::max(pressed->width(), 220));
        picker->setColour(toColour(colour.get()));
        QObject::connect(picker, &ColourPicker::edited, [&](const QColor& picked) {
            colour.set(toVector(picked));
            Q_EMIT form.edited();
        });
        holder.setDefaultWidget(picker);
        popup.addAction(&holder);
        popup.exec(pressed->mapToGlobal(pressed->rect().bottomLeft()));
    });
    QObject::connect(&form, &Form::refreshing, button, [button, colour] {
        QPixmap patch(button->iconSize());
        patch.fill(toColour(colour.get()));
        button->setIcon(patch);
    });
    return button;
}

void addChannelValue(Form& form, const Field& field, Channel channel, const Binding<vec3>& value) {
    if (isOneNumber(channel))
        ChannelFields::addNumber(form, field, channel, value);
    else if (isColour(channel))
        addColourButton(form, field, value);
    else
        ChannelFields::addNormal(form, field.name, value);
}

QString shortChannelName(Channel channel) {
    return ChannelFields::shortName(channel);
}

void addChannelChips(Form& form, const QString& prefix, const QString& tip,
                     const std::function<Binding<bool>(Channel)>& isOn) {
    const auto chip = [&](Channel channel) {
        return makeChip(
            form,
            {prefix + keyOf(channel), ChannelFields::shortName(channel), tip.arg(toQString(channelName(channel)))},
            isOn(channel));
    };
    using enum Channel;
    form.addRow({chip(BaseColour), chip(Roughness), chip(Metallic), chip(Height)});
    form.addRow({chip(Opacity), chip(Emissive), chip(Normal), chip(Occlusion)});
}

void addVectorRow(Form& form, const QString& name, const SliderRange& range, const Binding<vec3>& vector, double unit) {
    QList<QWidget*> sliders;
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter(QChar('X' + axis));
        sliders << form.addSlider({name + letter, letter}, range, bindComponent(vector, axis, unit));
        sliders.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    form.addRow(sliders);
}

} // namespace spolvero
