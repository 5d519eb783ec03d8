#pragma once

#include "io/project/container.h"

#include <QLockFile>

namespace spolvero::project {

/// A recovery journal that belongs to this process, as a lock file tells the others.
class Journal {
public:
    /// A new one, whose file is made by the first write. Throws Error.
    static std::unique_ptr<Journal> createIn(const Path& folder);
    /// Null while the process that wrote it still runs.
    static std::unique_ptr<Journal> takeOver(const Path& path);
    /// Those in a folder, owned or not.
    static std::vector<Path> list(const Path& folder);

    const Path& path() const { return m_path; }
    QString name() const;

    void write(const Content& content, const Progress& progress);
    void remove() const { removeContainer(m_path); }

    /// Use createIn or takeOver.
    explicit Journal(Path path);

private:
    Path m_path;
    QLockFile m_lock;
    StoredState m_stored;
};

} // namespace spolvero::project
