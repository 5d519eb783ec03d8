#include "io/project_file.h"

#include "io/naming_errors.h"
#include "io/photo_links.h"
#include "io/project/document_reader.h"
#include "io/project/document_writer.h"
#include "io/project/journal.h"

#include <ctime>

namespace spolvero {

using namespace project;
namespace fs = std::filesystem;

namespace {

Path absolutePath(const Path& path) {
    return fs::absolute(path).lexically_normal();
}

struct EmbeddedPhoto {
    SharedBytes content;
    fs::file_time_type written;
};

/// Null when the file cannot be read as a project.
std::unique_ptr<ContainerReader> tryReading(const Path& path) {
    try {
        return path.empty() ? nullptr : std::make_unique<ContainerReader>(path);
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace

struct ProjectFile::State {
    Path recoveryFolder;
    Path path;
    StoredState stored;
    Notices damage;
    bool linksPhotos = false;
    HashCache hashes;
    /// Photos as they were last embedded, which stay in the project when their files go.
    std::map<std::string, EmbeddedPhoto> embeddedPhotos;
    std::unique_ptr<Journal> journal;

    /// Linking leaves out only photos that were never embedded, since the project may hold the last copy of the others.
    Document withPhotosEmbedded(Document document, bool linkNewPhotos, Notices& notices) {
        std::map<std::string, EmbeddedPhoto> used;
        forEachLinkedFile(document, [&](const std::string& file, SharedBytes& content) {
            if (!linkNewPhotos || embeddedPhotos[file].content)
                content = (used[file] = currentPhoto(file, notices)).content;
        });
        embeddedPhotos = std::move(used);
        return document;
    }

    /// Read again when it has changed on disk, as a bake would.
    const EmbeddedPhoto& currentPhoto(const std::string& file, Notices& notices) {
        EmbeddedPhoto& photo = embeddedPhotos[file];
        std::error_code gone;
        const fs::file_time_type written = fs::last_write_time(pathFromUtf8(file), gone);
        try {
            if (!photo.content || (!gone && written != photo.written))
                photo = {std::make_shared<const Bytes>(readFile(pathFromUtf8(file))), written};
        } catch (const Error& error) {
            if (!photo.content)
                notices.push_back(translate("Project", "Linked instead of embedded: %1").arg(error.what()).str());
        }
        return photo;
    }

    template <class Write>
    void save(const Path& target, const Document& document, Notices& notices, const ProjectSaveOptions& options,
              const Write& write) {
        if (std::error_code ignored; !damage.empty() && fs::equivalent(target, path, ignored))
            throw Error(toUtf8(target),
                        translate("Project", "is damaged, so it is left as it is. Save under another name."));
        namingErrors(toUtf8(target), [&] {
            const Document whole = withPhotosEmbedded(document, options.linkPhotos, notices);
            EncodedDocument encoded = encodeDocument(whole, absolutePath(target).parent_path(), hashes);
            const QJsonObject manifest{{"document", encoded.json},
                                       {"linksPhotos", options.linkPhotos},
                                       {"replacesJournal", journal ? journal->name() : QString()}};
            stored = write(Content{manifest, options.thumbnail, std::move(encoded.chunks)});
            hashes = std::move(encoded.hashes);
        });
        path = absolutePath(target);
        linksPhotos = options.linkPhotos;
        damage.clear();
        discardJournal();
    }

    void discardJournal() {
        if (journal)
            journal->remove();
        journal.reset();
    }
};

ProjectFile::ProjectFile(Path recoveryFolder) : m_state(std::make_unique<State>()) {
    m_state->recoveryFolder = std::move(recoveryFolder);
}

ProjectFile::~ProjectFile() = default;

const Path& ProjectFile::path() const {
    return m_state->path;
}

const Notices& ProjectFile::damage() const {
    return m_state->damage;
}

bool ProjectFile::linksPhotos() const {
    return m_state->linksPhotos;
}

Document ProjectFile::open(const Path& path, const Progress& progress) {
    return namingErrors(toUtf8(path), [&] {
        ContainerReader file(path);
        DataReader data({&file}, progress);
        State state{.recoveryFolder = m_state->recoveryFolder, .path = absolutePath(path)};
        Document document = decodeDocument(file.manifest()["document"], data, state.path.parent_path(), state.damage);
        if (file.metDamage() && state.damage.empty())
            state.damage.push_back(
                translate("Project", "Only spare parts of the file are lost; all of the work was read.").str());
        if (state.damage.empty())
            state.stored = {file.saveId(), file.chunks()};
        state.linksPhotos = file.manifest()["linksPhotos"].toBool();
        state.hashes = data.takeHashes();
        *m_state = std::move(state);
        return document;
    });
}

Document ProjectFile::recover(const RecoverableWork& work, const Progress& progress) {
    return namingErrors(toUtf8(work.journal), [&] {
        State state{.recoveryFolder = m_state->recoveryFolder,
                    .path = work.project,
                    .journal = Journal::takeOver(work.journal)};
        if (!state.journal)
            throw Error(translate("Project", "is in use by another window or program"));
        ContainerReader journal(work.journal);
        const QJsonValue about = journal.manifest()["journal"];
        const std::unique_ptr<ContainerReader> base = tryReading(work.project);
        if (!base && about["needsProject"].toBool()) {
            throw Error(
                translate("Project",
                          "holds only the changes to %1, which cannot be read. Put that file back and try again.")
                    .arg(toUtf8(work.project)));
        }
        DataReader data(base ? std::vector{&journal, base.get()} : std::vector{&journal}, progress);
        Document document = decodeDocument(journal.manifest()["document"], data, {}, state.damage);
        state.stored.saveId = about["projectSaveId"].toString();
        if (base && base->saveId() == state.stored.saveId && !base->metDamage() && state.damage.empty())
            state.stored.rows = base->chunks();
        else
            state.stored.saveId.clear(); // Saving must not pass over whatever is there now.
        state.linksPhotos = journal.manifest()["linksPhotos"].toBool();
        state.hashes = data.takeHashes();
        *m_state = std::move(state);
        return document;
    });
}

void ProjectFile::save(const Document& document, Notices& notices, const ProjectSaveOptions& options,
                       const Progress& progress) {
    const Path path = m_state->path;
    if (std::error_code error; !fs::exists(path, error) && !error)
        return saveAs(path, document, notices, options, progress);
    m_state->save(path, document, notices, options, [&](const Content& content) {
        std::optional<StoredState> updated = updateContainer(path, m_state->stored, content, progress);
        if (!updated)
            throw ProjectChanged(
                toUtf8(path),
                translate("Project", "was changed by another window or program since it was opened here"));
        return std::move(*updated);
    });
}

void ProjectFile::saveAs(const Path& path, const Document& document, Notices& notices,
                         const ProjectSaveOptions& options, const Progress& progress) {
    m_state->save(path, document, notices, options,
                  [&](const Content& content) { return replaceContainer(path, content, progress); });
}

void ProjectFile::writeJournal(const Document& document, const Bytes& thumbnail, const Progress& progress) {
    State& state = *m_state;
    namingErrors(toUtf8(state.recoveryFolder), [&] {
        // Photos that the project has embedded must still be so when the work is recovered and saved.
        Document whole = document;
        forEachLinkedFile(whole, [&](const std::string& file, SharedBytes& content) {
            if (const auto embedded = state.embeddedPhotos.find(file); embedded != state.embeddedPhotos.end())
                content = embedded->second.content;
        });
        EncodedDocument encoded = encodeDocument(whole, {}, state.hashes);
        // Once another window has saved over the project, its chunks can no longer be counted on.
        const bool needsProject = [&] {
            const std::unique_ptr<ContainerReader> base = tryReading(state.path);
            return base && base->saveId() == state.stored.saveId;
        }();
        if (needsProject)
            std::erase_if(encoded.chunks, [&](const auto& chunk) { return state.stored.rows.contains(chunk.first); });
        const QJsonObject about{{"project", QString::fromStdString(toUtf8(state.path))},
                                {"projectSaveId", state.stored.saveId},
                                {"needsProject", needsProject},
                                {"time", static_cast<qint64>(std::time(nullptr))}};
        if (!state.journal)
            state.journal = Journal::createIn(state.recoveryFolder);
        const QJsonObject manifest{{"document", encoded.json}, {"linksPhotos", state.linksPhotos}, {"journal", about}};
        state.journal->write({manifest, thumbnail, std::move(encoded.chunks)}, progress);
        state.hashes = std::move(encoded.hashes);
    });
}

void ProjectFile::discardJournal() {
    m_state->discardJournal();
}

bool looksLikeProjectFile(const Path& path) {
    return lowerCaseExtension(path) == projectExtension;
}

Document readProject(const Path& path, const Progress& progress) {
    ProjectFile file;
    Document document = file.open(path, progress);
    if (!file.damage().empty()) {
        std::string losses;
        for (const std::string& loss : file.damage())
            losses += loss + ' ';
        throw Error(toUtf8(path),
                    translate("Project", "is damaged. %1Open it in the window to save what is left.").arg(losses));
    }
    return document;
}

void writeProject(const Document& document, const Path& path, Notices& notices, const ProjectSaveOptions& options,
                  const Progress& progress) {
    ProjectFile().saveAs(path, document, notices, options, progress);
}

Bytes readProjectThumbnail(const Path& path) {
    return readThumbnail(path);
}

} // namespace spolvero
