#pragma once

#include <QKeySequence>
#include <QList>

class QAction;

namespace spolvero {

using Shortcuts = QList<QKeySequence>;

/// Gives a new command its keys, the user's own or else `defaults`, and a tool tip that names them.
void setUpShortcuts(QAction& command, const Shortcuts& defaults, const QString& tip);
/// Whether it went through `setUpShortcuts`.
bool takesShortcuts(const QAction& action);
/// Its text when it was set up, which for Undo is without the step's name.
QString titleOf(const QAction& command);
Shortcuts defaultShortcuts(const QAction& command);
/// Remembered for the next run.
void changeShortcuts(QAction& command, const Shortcuts& keys);

} // namespace spolvero
