#include "io/files.h"

#include "base/error.h"

#include <QFile>
#include <QSaveFile>
#include <mutex>

namespace spolvero {
namespace {

Error writeError(const QSaveFile& file) {
    return {file.fileName().toStdString(),
            translate("Files", "cannot be written: %1").arg(file.errorString().toStdString())};
}

} // namespace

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
    PendingFiles files;
    files.write(path, content);
    files.commit();
}

struct PendingFiles::State {
    std::mutex mutex;
    std::vector<std::unique_ptr<QSaveFile>> files;
};

PendingFiles::PendingFiles() : m_state(std::make_unique<State>()) {}

PendingFiles::~PendingFiles() = default;

void PendingFiles::write(const Path& path, std::string_view content) {
    auto file = std::make_unique<QSaveFile>(QString::fromStdString(toUtf8(path)));
    const auto size = static_cast<qint64>(content.size());
    // Flushing meets a full disk now rather than halfway through the commit.
    if (!file->open(QIODevice::WriteOnly) || file->write(content.data(), size) != size || !file->flush())
        throw writeError(*file);
    const std::scoped_lock lock(m_state->mutex);
    m_state->files.push_back(std::move(file));
}

void PendingFiles::commit() {
    for (const auto& file : std::exchange(m_state->files, {})) {
        if (!file->commit())
            throw writeError(*file);
    }
}

} // namespace spolvero
