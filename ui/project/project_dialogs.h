#pragma once

#include "io/project_file.h"

#include <QString>

class QWidget;

namespace spolvero {

/// Asks before an existing file is chosen. Without a suggestion, it offers the document's name.
std::optional<Path> chooseProjectName(QWidget* parent, const Path& suggestion, const QString& documentName);

/// Nothing if the user cancels.
std::optional<bool> askWhetherToLinkPhotos(QWidget* parent, uintmax_t bytes);

enum class Conflict : uint8_t { SaveAs, Overwrite, Cancel };
Conflict askAboutConflict(QWidget* parent, const QString& name);

/// Says what is lost. True when the user wants to save the rest now.
bool offerToSaveSalvage(QWidget* parent, const QString& name, const Notices& damage);

/// Lets the user pick work to recover, or discard it. Nothing if they leave it for later.
std::optional<RecoverableWork> chooseWorkToRecover(QWidget* parent, std::vector<RecoverableWork> found);

} // namespace spolvero
