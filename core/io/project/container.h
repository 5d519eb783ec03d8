#pragma once

#include "base/progress.h"
#include "io/project/chunk.h"
#include "io/project/database.h"

#include <QJsonObject>
#include <mutex>

/// The SQLite tables of a project or a journal, as docs/project-format.md describes them.
namespace spolvero::project {

constexpr int formatVersion = 1;

/// What a file held when it was last read or written here.
struct StoredState {
    QString saveId;
    ByHash<int64_t> rows;
};

/// Reads one consistent state of a file.
class ContainerReader {
public:
    /// Throws Error for other files, newer versions, and when neither copy of the manifest is left.
    explicit ContainerReader(const Path& path);

    const QJsonObject& manifest() const { return m_manifest; }
    QString saveId() const { return m_manifest["saveId"].toString(); }

    /// Finds every chunk that can still be reached. Needed before `read`.
    void listChunks();
    const ByHash<int64_t>& chunks() const { return m_rows; }
    /// False when the chunk is absent or damaged. Safe on several threads at once.
    bool read(const Hash& hash, std::span<char> to);
    bool metDamage() const { return m_metDamage; }

private:
    Database m_database;
    QJsonObject m_manifest;
    ByHash<int64_t> m_rows;
    std::optional<Statement> m_select;
    std::mutex m_mutex;
    bool m_metDamage = false;
};

/// Empty when it cannot be had at once.
Bytes readThumbnail(const Path& path);

struct Content {
    QJsonObject manifest;
    std::string_view thumbnail;
    /// In the order of the document, so that a file that is cut off still has its model and lower layers.
    std::vector<std::pair<Hash, Chunk>> chunks;
};

/// Writes a new file beside `path`, then puts it in that place.
StoredState replaceContainer(const Path& path, const Content& content, const Progress& progress);

/// Adds and removes chunks in one transaction. Nothing when the file no longer holds the state `before`.
std::optional<StoredState> updateContainer(const Path& path, const StoredState& before, const Content& content,
                                           const Progress& progress);

/// With the files that writing it may leave behind.
void removeContainer(const Path& path);

} // namespace spolvero::project
