#include "conversions.h"
#include "main_window.h"
#include "tools/brush_fields.h"
#include "tools/brush_settings.h"
#include "widgets/value_fields.h"

#include <QCoreApplication>

namespace spolvero {

Form* addChannelFields(Form& form, MainWindow& window, const QString& prefix) {
    BrushSettings& settings = window.brush();
    Form* group = form.addGroup();
    addChannelChips(*group, prefix + "Paints_",
                    QCoreApplication::translate("ChannelFields", "%1: whether a stroke changes this channel."),
                    [&settings](Channel channel) {
                        return Binding<bool>{[&settings, channel] { return settings.paints(channel); },
                                             [&settings, channel](bool on) { settings.setPaints(channel, on); }};
                    });
    Form* values = group->addGroup();
    for (const Channel channel : allChannels) {
        if (channel == Channel::BaseColour)
            continue;
        Form* row = addGroupWhile(*values, [&settings, channel] { return settings.paints(channel); });
        const QString name = prefix + "Value_" + keyOf(channel);
        const Binding<vec3> value{[&settings, channel] { return settings.valueOf(channel); },
                                  [&settings, channel](vec3 changed) { settings.setValue(channel, changed); }};
        addChannelValue(*row, {name, toQString(channelName(channel))}, channel, value);
    }
    QObject::connect(&settings, &BrushSettings::changed, group, &Form::refresh);
    group->refresh();
    return values;
}

} // namespace spolvero
