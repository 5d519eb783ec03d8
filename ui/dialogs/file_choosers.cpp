#include "dialogs/file_choosers.h"

#include "conversions.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace spolvero {

QString nameFilter(const QString& description, const std::vector<std::string>& extensions) {
    return description + " (*" + toQStrings(extensions).join(" *") + ")";
}

QString lastFolder(const QString& purpose) {
    const QSettings settings;
    const char* fallback = purpose == "project" || purpose == "export" ? "folders/document" : "folders/any";
    return settings.value("folders/" + purpose, settings.value(fallback, QDir::homePath())).toString();
}

void rememberFolder(const QString& purpose, const QString& file) {
    QSettings settings;
    QStringList keys{purpose, "any"};
    if (purpose == "model" || purpose == "project")
        keys << "document";
    for (const QString& key : keys)
        settings.setValue("folders/" + key, QFileInfo(file).absolutePath());
}

std::optional<Path> chooseFile(QWidget* parent, const QString& title, const QString& purpose, QStringList filters) {
    filters << QCoreApplication::translate("FileChoosers", "All files") + " (*)";
    const QString file = QFileDialog::getOpenFileName(parent, title, lastFolder(purpose), filters.join(";;"), nullptr,
                                                      QFileDialog::HideNameFilterDetails);
    if (file.isEmpty())
        return std::nullopt;
    rememberFolder(purpose, file);
    return toPath(file);
}

} // namespace spolvero
