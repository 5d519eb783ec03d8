#pragma once

#include <QString>

class QWidget;

namespace spolvero {

// All of these wait for the user, and show their text as it is, never as markup.

void showError(QWidget* parent, const QString& message);
void showList(QWidget* parent, const QString& heading, const QStringList& lines);
/// For a step that loses something: Cancel is the default.
bool confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb);

enum class UnsavedWork : uint8_t { Save, Discard, Keep };
UnsavedWork askAboutUnsavedWork(QWidget* parent, const QString& name, bool canSave);

} // namespace spolvero
