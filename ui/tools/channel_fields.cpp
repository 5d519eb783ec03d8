#include "conversions.h"
#include "main_window.h"
#include "tools/brush_fields.h"
#include "tools/brush_settings.h"
#include "widgets/chips.h"
#include "widgets/colour_picker.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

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

    static void addChips(Form& form, BrushSettings& settings, const QString& prefix) {
        const auto chip = [&](Channel channel) {
            return makeChip(form,
                            {prefix + "Paints_" + keyOf(channel), shortName(channel),
                             tr("%1: whether a stroke changes this channel.").arg(toQString(channelName(channel)))},
                            {[&settings, channel] { return settings.paints(channel); },
                             [&settings, channel](bool on) { settings.setPaints(channel, on); }});
        };
        using enum Channel;
        form.addRow({chip(BaseColour), chip(Roughness), chip(Metallic), chip(Height)});
        form.addRow({chip(Opacity), chip(Emissive), chip(Normal), chip(Occlusion)});
    }

    static void addNumber(Form& form, const QString& name, Channel channel, const Binding<vec3>& value) {
        const bool isHeight = channel == Channel::Height;
        const double zero = isHeight ? 0.5 : 0;
        const double unit = isHeight ? percent / 2 : percent;
        form.addSlider({name, toQString(channelName(channel)), isHeight ? tr("Above zero raises, and below carves.") : ""},
                       {isHeight ? -100.0 : 0.0, 100, "%"},
                       {[=] { return (value.get().x - zero) / unit; },
                        [=](double number) { value.set(vec3(zero + number * unit)); }});
    }

    static void addNormal(Form& form, const QString& name, const Binding<vec3>& value) {
        const auto leanOf = [value] {
            const vec3 normal = 2.0F * value.get() - 1.0F;
            return dvec2(std::atan2(normal.x, normal.z), std::atan2(normal.y, normal.z)) / degree;
        };
        for (const int axis : {0, 1}) {
            const auto lean = [=](double angle) {
                dvec2 angles = glm::clamp(leanOf(), -80.0, 80.0);
                angles[axis] = angle;
                value.set(glm::normalize(dvec3(std::tan(angles.x * degree), std::tan(angles.y * degree), 1)) / 2.0 + 0.5);
            };
            form.addSlider({name + (axis == 0 ? "U" : "V"), axis == 0 ? tr("Normal towards U") : tr("Normal towards V")},
                           {-80, 80, "°"}, {[=] { return leanOf()[axis]; }, lean});
        }
    }

    static void addColour(Form& form, const QString& name, Channel channel, const Binding<vec3>& value) {
        auto* button = new QPushButton(toQString(channelName(channel)));
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        form.addWidget(button);
        QObject::connect(&form, &Form::refreshing, button, [button, value] {
            QPixmap patch(button->iconSize());
            patch.fill(toColour(value.get()));
            button->setIcon(patch);
        });
        QObject::connect(button, &QPushButton::clicked, button, [button, value] {
            QMenu popup(button);
            QWidgetAction holder(&popup);
            auto* picker = new ColourPicker;
            picker->setMinimumWidth(button->width());
            picker->setColour(toColour(value.get()));
            QObject::connect(picker, &ColourPicker::edited, [&](const QColor& colour) { value.set(toVector(colour)); });
            holder.setDefaultWidget(picker);
            popup.addAction(&holder);
            popup.exec(button->mapToGlobal(button->rect().bottomLeft()));
        });
    }
};

} // namespace

Form* addChannelFields(Form& form, MainWindow& window, const QString& prefix) {
    BrushSettings& settings = window.brush();
    Form* group = form.addGroup();
    ChannelFields::addChips(*group, settings, prefix);
    Form* values = group->addGroup();
    for (const Channel channel : allChannels) {
        if (channel == Channel::BaseColour)
            continue;
        Form* row = values->addGroup();
        const QString name = prefix + "Value_" + keyOf(channel);
        const Binding<vec3> value{[&settings, channel] { return settings.valueOf(channel); },
                                  [&settings, channel](vec3 changed) { settings.setValue(channel, changed); }};
        if (isOneNumber(channel))
            ChannelFields::addNumber(*row, name, channel, value);
        else if (isColour(channel))
            ChannelFields::addColour(*row, name, channel, value);
        else
            ChannelFields::addNormal(*row, name, value);
        QObject::connect(row, &Form::refreshing, row,
                         [row, &settings, channel] { row->setVisible(settings.paints(channel)); });
    }
    QObject::connect(&settings, &BrushSettings::changed, group, &Form::refresh);
    group->refresh();
    return values;
}

} // namespace spolvero
