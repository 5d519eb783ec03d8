#include "io/files.h"

#include "base/error.h"

#include <QFile>
#include <QSaveFile>

namespace spolvero {

std::string toUtf8(const Path& path) {
    const auto text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string lowerCaseExtension(const Path& path) {
    return QString::fromStdString(toUtf8(path.extension())).toLower().toStdString();
}

Bytes readFile(const Path& path) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        Bytes content(file.size(), '\0');
        if (file.read(content.data(), file.size()) == file.size())
            return content;
    }
    throw Error(toUtf8(path), translate("Files", "cannot be read: %1").arg(file.errorString().toStdString()));
}

void writeFile(const Path& path, std::string_view content) {
    QSaveFile file(QString::fromStdString(toUtf8(path)));
    const auto size = static_cast<qint64>(content.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), size) != size || !file.commit())
        throw Error(toUtf8(path), translate("Files", "cannot be written: %1").arg(file.errorString().toStdString()));
}

} // namespace spolvero
