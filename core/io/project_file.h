#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"
#include "io/files.h"

namespace spolvero {

constexpr std::string_view projectExtension = ".spolvero";

/// By name alone.
bool looksLikeProjectFile(const Path& path);

struct ProjectSaveOptions {
    /// Photos that are not in memory are stored as relative paths instead of being embedded.
    bool linkPhotos = false;
    Bytes thumbnail; ///< A PNG file, or empty.
};

/// Throws Error, also for a damaged project: ProjectFile::open salvages those.
Document readProject(const Path& path, const Progress& progress = {});
/// Replaces the file whole or, throwing Error, leaves it as it was. A photo that is missing becomes a notice.
void writeProject(const Document& document, const Path& path, Notices& notices, const ProjectSaveOptions& options = {},
                  const Progress& progress = {});
/// Of a project or a recovery journal: a PNG file, or empty when it has none or cannot be read.
Bytes readProjectThumbnail(const Path& path);

/// Something else has saved over the file since it was opened or last saved here.
class ProjectChanged : public Error {
public:
    using Error::Error;
};

/// Unsaved work that a program left behind when it ended abruptly.
struct RecoverableWork {
    Path journal;
    Path project; ///< Empty for untitled work.
    std::string title;
    int64_t secondsSinceEpoch = 0;
};

/// Newest first. Journals of programs that still run are left out.
std::vector<RecoverableWork> findRecoverableWork(const Path& recoveryFolder);
void discardRecoverableWork(const RecoverableWork& work);

/// Where one document is kept. It remembers what its files hold, so that each write adds only what changed.
/// For one thread at a time, which may be any. Failures throw Error and change neither it nor a file.
class ProjectFile {
public:
    /// Untitled until it is opened or saved. Only journals need the folder.
    explicit ProjectFile(Path recoveryFolder = {});
    /// Leaves its journal behind, as a crash would.
    ~ProjectFile();

    /// Gives what is readable: see `damage`. Only on a new ProjectFile.
    Document open(const Path& path, const Progress& progress = {});
    /// Likewise, and carries on with the journal and the project of that work.
    Document recover(const RecoverableWork& work, const Progress& progress = {});

    /// Empty while untitled.
    const Path& path() const;
    /// What could not be read. While there is any, the file is never written: the work needs another name.
    const Notices& damage() const;
    /// As last saved.
    bool linksPhotos() const;

    /// Brings the file at `path()` up to date and discards the journal. Throws ProjectChanged.
    void save(const Document& document, Notices& notices, const ProjectSaveOptions& options = {},
              const Progress& progress = {});
    /// Writes a new file in place of whatever is there, and discards the journal.
    void saveAs(const Path& path, const Document& document, Notices& notices, const ProjectSaveOptions& options = {},
                const Progress& progress = {});

    /// Keeps unsaved work where findRecoverableWork finds it after a crash. Stores only what the project lacks.
    void writeJournal(const Document& document, const Bytes& thumbnail = {}, const Progress& progress = {});
    void discardJournal();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace spolvero
