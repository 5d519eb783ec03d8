#include "io/project/journal.h"

#include "io/project_file.h"

#include <QUuid>
#include <algorithm>

namespace spolvero {
namespace project {
namespace {
constexpr std::string_view journalExtension = ".recovery";
}

Journal::Journal(Path path) : m_path(std::move(path)), m_lock(QString::fromStdString(toUtf8(m_path) + ".lock")) {
    m_lock.setStaleLockTime(0); // Only the death of its owner frees a lock, never its age.
}

std::unique_ptr<Journal> Journal::createIn(const Path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error))
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    auto journal = takeOver(folder / QUuid::createUuid().toString(QUuid::Id128).toStdString().append(journalExtension));
    if (!journal)
        throw Error(translate("Project", "cannot be written: the disk is full or the folder is read-only"));
    return journal;
}

std::unique_ptr<Journal> Journal::takeOver(const Path& path) {
    auto journal = std::make_unique<Journal>(path);
    return journal->m_lock.tryLock() ? std::move(journal) : nullptr;
}

std::vector<Path> Journal::list(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        // A first write that was cut short leaves only a lock and a draft.
        const std::string name = toUtf8(entry->path().filename());
        const size_t at = name.find(journalExtension);
        const Path path = folder / pathFromUtf8(name.substr(0, at).append(journalExtension));
        if (at != std::string::npos && !std::ranges::contains(paths, path))
            paths.push_back(path);
    }
    return paths;
}

QString Journal::name() const {
    return QString::fromStdString(toUtf8(m_path.stem()));
}

void Journal::write(const Content& content, const Progress& progress) {
    std::error_code ignored;
    std::optional<StoredState> updated;
    if (!m_stored.saveId.isEmpty() && std::filesystem::exists(m_path, ignored))
        updated = updateContainer(m_path, m_stored, content, progress);
    m_stored = updated ? std::move(*updated) : replaceContainer(m_path, content, progress);
}

} // namespace project

namespace {

/// True when the program died between saving the project and removing this journal.
bool wasSavedAfterwards(const Path& projectPath, const project::Journal& journal) {
    try {
        return !projectPath.empty() &&
               project::ContainerReader(projectPath).manifest()["replacesJournal"] == journal.name();
    } catch (const Error&) {
        return false;
    }
}

std::optional<RecoverableWork> describe(const project::Journal& journal) {
    if (std::error_code error; !std::filesystem::exists(journal.path(), error) && !error)
        return std::nullopt;
    RecoverableWork work{.journal = journal.path()};
    try {
        const QJsonObject manifest = project::ContainerReader(journal.path()).manifest();
        work.project = pathFromUtf8(manifest["journal"]["project"].toString().toStdString());
        work.title = work.project.empty() ? manifest["document"]["model"]["name"].toString().toStdString()
                                          : toUtf8(work.project.stem());
        work.secondsSinceEpoch = manifest["journal"]["time"].toInteger();
    } catch (const Error&) {
        // It is still offered: recovering it tells the user what is wrong, and only they may discard it.
        work.title = toUtf8(journal.path().filename());
    }
    return wasSavedAfterwards(work.project, journal) ? std::nullopt : std::optional(work);
}

} // namespace

std::vector<RecoverableWork> findRecoverableWork(const Path& recoveryFolder) {
    std::vector<RecoverableWork> found;
    for (const Path& path : project::Journal::list(recoveryFolder)) {
        const auto journal = project::Journal::takeOver(path);
        if (!journal)
            continue;
        if (const std::optional<RecoverableWork> work = describe(*journal))
            found.push_back(*work);
        else
            journal->remove();
    }
    std::ranges::sort(found, std::greater(), &RecoverableWork::secondsSinceEpoch);
    return found;
}

void discardRecoverableWork(const RecoverableWork& work) {
    if (const auto journal = project::Journal::takeOver(work.journal))
        journal->remove();
}

} // namespace spolvero
