#pragma once

#include "io/files.h"

#include <QStringList>
#include <optional>
#include <vector>

class QWidget;

namespace spolvero {

/// "Photos (*.jpg *.png)".
QString nameFilter(const QString& description, const std::vector<std::string>& extensions);

/// The folder in which the user last chose a file for this purpose or, failing that, for any. The first save or
/// export starts beside the model or the project.
QString lastFolder(const QString& purpose);
void rememberFolder(const QString& purpose, const QString& file);

/// An existing file, or nothing if the user cancels.
std::optional<Path> chooseFile(QWidget* parent, const QString& title, const QString& purpose, QStringList filters);

} // namespace spolvero
