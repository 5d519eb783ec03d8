#include "recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace spolvero {
namespace {
constexpr auto settingsKey = "recentFiles";
constexpr int mostFiles = 10;
} // namespace

QStringList RecentFiles::paths() const {
    QStringList list = QSettings().value(settingsKey).toStringList();
    list.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return list;
}

void RecentFiles::add(const QString& path) {
    QStringList list = QSettings().value(settingsKey).toStringList();
    list.prepend(QFileInfo(path).absoluteFilePath());
    list.removeDuplicates();
    QSettings().setValue(settingsKey, list.mid(0, mostFiles));
}

} // namespace spolvero
