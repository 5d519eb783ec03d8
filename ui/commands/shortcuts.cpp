#include "commands/shortcuts.h"

#include <QAction>
#include <QSettings>

namespace spolvero {
namespace {

constexpr auto settingsGroup = "shortcuts";
constexpr auto defaultsProperty = "defaultShortcuts";
constexpr auto titleProperty = "title";
constexpr auto tipProperty = "tip";

Shortcuts storedIn(const QSettings& settings, const QString& name) {
    Shortcuts keys;
    for (const QString& text : settings.value(name).toStringList())
        keys << QKeySequence(text, QKeySequence::PortableText);
    keys.removeAll(QKeySequence());
    return keys;
}

void apply(QAction& command, const Shortcuts& keys) {
    command.setShortcuts(keys);
    QString text = titleOf(command);
    if (!keys.isEmpty())
        text += "  (" + keys.front().toString(QKeySequence::NativeText) + ")";
    if (const QString tip = command.property(tipProperty).toString(); !tip.isEmpty())
        text += "\n" + tip;
    command.setToolTip(text);
}

} // namespace

void setUpShortcuts(QAction& command, const Shortcuts& defaults, const QString& tip) {
    command.setProperty(defaultsProperty, QVariant::fromValue(defaults));
    command.setProperty(titleProperty, command.iconText());
    command.setProperty(tipProperty, tip);
    QSettings settings;
    settings.beginGroup(settingsGroup);
    if (settings.contains(command.objectName()))
        return apply(command, storedIn(settings, command.objectName()));
    // A key that the user has given to one command stays with it when a later version gives it to another.
    Shortcuts keys = defaults;
    for (const QString& other : settings.childKeys()) {
        for (const QKeySequence& taken : storedIn(settings, other))
            keys.removeAll(taken);
    }
    apply(command, keys);
}

bool takesShortcuts(const QAction& action) {
    return action.property(defaultsProperty).isValid() && !action.objectName().isEmpty();
}

QString titleOf(const QAction& command) {
    return command.property(titleProperty).toString();
}

Shortcuts defaultShortcuts(const QAction& command) {
    return command.property(defaultsProperty).value<Shortcuts>();
}

void changeShortcuts(QAction& command, const Shortcuts& keys) {
    apply(command, keys);
    QSettings settings;
    settings.beginGroup(settingsGroup);
    if (keys == defaultShortcuts(command))
        return settings.remove(command.objectName());
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts << key.toString(QKeySequence::PortableText);
    settings.setValue(command.objectName(), texts);
}

} // namespace spolvero
