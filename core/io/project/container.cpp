#include "io/project/container.h"

#include "base/parallel.h"
#include "platform/system.h"

#include <QFile>
#include <QJsonDocument>
#include <QLockFile>
#include <QUuid>

namespace spolvero::project {
namespace {

namespace fs = std::filesystem;

constexpr int applicationId = 0x53706f6c; // "Spol"
const std::string manifestTables[] = {"manifest", "spare_manifest"};

Path withSuffix(Path path, const char* suffix) {
    return path += suffix;
}

Path draftOf(const Path& path) {
    return withSuffix(path, ".saving");
}

/// Empty when it is damaged.
QJsonObject readManifest(Database& database, const std::string& table) {
    try {
        Statement select(database, "SELECT data FROM " + table);
        const std::optional<Bytes> text = select.step() ? unpack(select.bytes(0)) : std::nullopt;
        return text ? QJsonDocument::fromJson(QByteArray::fromStdString(*text)).object() : QJsonObject();
    } catch (const Damaged&) {
        return {};
    }
}

void setOnlyRow(Database& database, const std::string& table, std::string_view data) {
    database.execute("DELETE FROM " + table);
    Statement(database, "INSERT INTO " + table + " VALUES (?)").with(data).step();
}

/// Compresses on all cores, a batch at a time, so that memory stays small.
void insertChunks(Database& database, std::span<const std::pair<Hash, Chunk>> chunks, StoredState& state,
                  const Progress& progress) {
    constexpr size_t batchBytes = 32 << 20;
    Statement insert(database, "INSERT INTO chunks (hash, record_size, data) VALUES (?, ?, ?) RETURNING id");
    for (size_t first = 0, end = 0; first < chunks.size(); first = end) {
        for (size_t bytes = 0; end < chunks.size() && bytes < batchBytes; ++end)
            bytes += chunks[end].second.bytes.size();
        std::vector<Bytes> packed(end - first);
        parallelFor(packed.size(), [&](size_t i) { packed[i] = pack(chunks[first + i].second); });
        for (size_t i = first; i < end; ++i) {
            const auto& [hash, chunk] = chunks[i];
            for (insert.with(hash.bytes(), static_cast<int64_t>(chunk.recordSize), packed[i - first]); insert.step();)
                state.rows[hash] = insert.number(0);
        }
        progress.report(static_cast<double>(end) / chunks.size());
    }
}

/// Finishes the transaction that the caller began.
StoredState commitContent(Database& database, const StoredState& before, const Content& content,
                          const Progress& progress) {
    StoredState after{QUuid::createUuid().toString(QUuid::WithoutBraces)};
    QJsonObject manifest = content.manifest;
    manifest["saveId"] = after.saveId;
    manifest["program"] = "Spolvero " SPOLVERO_VERSION;
    const Bytes packed = pack({QJsonDocument(manifest).toJson(QJsonDocument::Compact).toStdString()});
    for (const std::string& table : manifestTables)
        setOnlyRow(database, table, packed);
    setOnlyRow(database, "thumbnail", content.thumbnail);

    std::vector<std::pair<Hash, Chunk>> missing;
    after.rows.reserve(content.chunks.size());
    for (const auto& [hash, chunk] : content.chunks) {
        const auto stored = before.rows.find(hash);
        if (stored != before.rows.end())
            after.rows.insert(*stored);
        else if (after.rows.emplace(hash, 0).second)
            missing.emplace_back(hash, chunk);
    }
    insertChunks(database, missing, after, progress);
    Statement remove(database, "DELETE FROM chunks WHERE id = ?");
    for (const auto& [hash, row] : before.rows) {
        if (!after.rows.contains(hash))
            remove.with(row).step();
    }
    database.execute("PRAGMA user_version = " + std::to_string(formatVersion) + "; COMMIT");
    return after;
}

StoredState writeDraft(const Path& draft, const Content& content, const Progress& progress) {
    if (QFile file(draft); !file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw Error(translate("Files", "cannot be written: %1").arg(file.errorString().toStdString()));
    Database database(draft);
    database.execute(
        "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL;"
        "BEGIN; PRAGMA application_id = " +
        std::to_string(applicationId) +
        ";"
        "CREATE TABLE manifest (data BLOB); CREATE TABLE thumbnail (data BLOB); CREATE TABLE spare_manifest (data "
        "BLOB);"
        "CREATE TABLE chunks (id INTEGER PRIMARY KEY, hash BLOB, record_size INTEGER, data BLOB)");
    return commitContent(database, {}, content, progress);
}

void moveIntoPlace(const Path& draft, const Path& path) {
    // Locking the old project waits for a save in progress, and undoes one that was cut short.
    std::optional<Database> old;
    std::error_code error;
    if (fs::is_regular_file(path, error)) {
        fs::permissions(draft, fs::status(path, error).permissions(), error);
        try {
            old.emplace(path).execute("BEGIN IMMEDIATE");
        } catch (const Damaged&) {
            old.reset();
        }
    }
    // SQLite would otherwise take what is left of such a save for part of the new file.
    fs::remove(withSuffix(path, "-journal"), error);
    fs::rename(draft, path, error);
    if (error)
        throw Error(translate("Files", "cannot be written: %1").arg(error.message()));
    syncFolder(path.parent_path());
}

} // namespace

ContainerReader::ContainerReader(const Path& path) : m_database(path) {
    // Without this, SQLite refuses the whole of a file that is cut off.
    m_database.execute("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON; BEGIN");
    if (m_database.number("PRAGMA application_id") != applicationId)
        throw Damaged::atBeginning();
    for (const std::string& table : manifestTables) {
        const QJsonObject copy = readManifest(m_database, table);
        m_metDamage |= copy.isEmpty();
        if (m_manifest.isEmpty())
            m_manifest = copy;
    }
    if (const int64_t version = m_database.number("PRAGMA user_version"); version > formatVersion) {
        throw Error(translate("Project",
                              "was saved by a newer program (%1) in format version %2; this one reads up to version %3")
                        .arg(m_manifest.value("program").toString("Spolvero").toStdString())
                        .arg(version)
                        .arg(formatVersion));
    }
    if (m_manifest.isEmpty())
        throw Damaged(translate("Project", "is damaged: its table of contents is lost"));
}

Bytes readThumbnail(const Path& path) {
    try {
        Database database(path, false);
        Statement select(database, "SELECT data FROM thumbnail");
        return Bytes(select.step() ? select.bytes(0) : "");
    } catch (const Error&) {
        return {};
    }
}

void ContainerReader::listChunks() {
    constexpr int64_t patientTries = 2000;
    constexpr int64_t highestRow = int64_t{1} << 40;
    m_select.emplace(m_database, "SELECT record_size, data FROM chunks WHERE id = ?");
    Statement list(m_database, "SELECT id, hash FROM chunks WHERE id >= ? ORDER BY id");
    // A damaged page ends the listing. Starting again further on finds the rows behind it, in ever longer strides.
    for (int64_t next = 0, failures = 0; next < highestRow; next += 1 + (++failures > patientTries ? next / 256 : 0)) {
        try {
            for (list.with(next); list.step();) {
                if (list.number(0) >= next)
                    failures = 0;
                next = std::max(next, std::min(list.number(0), highestRow) + 1);
                Hash hash{};
                list.bytes(1).copy(hash.data(), hash.size());
                m_rows.emplace(hash, list.number(0));
            }
            break;
        } catch (const Damaged&) {
            m_metDamage = true;
        }
    }
}

bool ContainerReader::read(const Hash& hash, std::span<char> to) {
    const auto row = m_rows.find(hash);
    if (row == m_rows.end() || !m_select)
        return false;
    Bytes packed;
    size_t recordSize = 0;
    try {
        const std::scoped_lock lock(m_mutex);
        if (!m_select->with(row->second).step())
            return false;
        recordSize = m_select->number(0);
        packed = m_select->bytes(1);
    } catch (const Damaged&) {
        return false;
    }
    return unpack(packed, recordSize, to) && hashOf({to.data(), to.size()}) == hash;
}

StoredState replaceContainer(const Path& path, const Content& content, const Progress& progress) {
    std::error_code error;
    const Path place = fs::exists(path, error) ? fs::canonical(path, error) : fs::absolute(path);
    if (fs::exists(place, error) && !QFile::permissions(place).testFlag(QFile::WriteUser))
        throw Error(translate("Project", "cannot be written: the file or its folder is read-only"));
    // The draft has a fixed name, so that the next save clears away one that a crash left.
    const Path draft = draftOf(place);
    QLockFile lock(QString::fromStdString(toUtf8(withSuffix(draft, ".lock"))));
    lock.setStaleLockTime(0);
    if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError)
        throw Error(translate("Project", "is in use by another window or program"));
    fs::remove(draft, error);
    try {
        StoredState state = writeDraft(draft, content, progress);
        moveIntoPlace(draft, place);
        return state;
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
}

std::optional<StoredState> updateContainer(const Path& path, const StoredState& before, const Content& content,
                                           const Progress& progress) {
    Database database(path);
    database.execute("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = OFF; BEGIN IMMEDIATE");
    if (readManifest(database, manifestTables[0]).value("saveId") != before.saveId)
        return std::nullopt;
    return commitContent(database, before, content, progress);
}

void removeContainer(const Path& path) {
    std::error_code ignored;
    for (const Path& file : {path, withSuffix(path, "-journal"), draftOf(path), withSuffix(draftOf(path), ".lock")})
        fs::remove(file, ignored);
}

} // namespace spolvero::project
