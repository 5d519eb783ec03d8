#pragma once

#include "base/error.h"
#include "document/model.h"
#include "io/files.h"

#include <optional>

namespace spolvero::meshes {

/// Finds the files that a model refers to, as they were named on another machine, and remembers those that it uses.
class ModelFiles {
public:
    ModelFiles(const Path& modelPath, bool keepContents, Notices& notices);

    const Path& modelPath() const { return m_modelPath; }
    std::string modelName() const { return toUtf8(m_modelPath.filename()); }
    Notices& notices() { return m_notices; }

    /// Tries the path as written, then ever shorter ends of it, then a folder of textures; in any letter case.
    /// `from` is the folder of the file that holds the reference; by default the model's.
    std::optional<Path> find(std::string_view reference, const Path& from = {});
    /// Finds only images, so that a texture's name in a stranger's model cannot draw another file into a project.
    std::optional<Path> findImage(std::string_view reference, const Path& from = {});
    /// Throws Error.
    SharedBytes read(const Path& path);
    /// For a file that belongs to the model although nothing reads it now.
    void keep(const Path& path);

    std::vector<SourceFile> sourceFiles() const { return m_sources; }

private:
    std::optional<Path> findIgnoringCase(Path folder, const Path& relative);
    SourceFile& sourceOf(const Path& path);

    Path m_modelPath;
    bool m_keepContents;
    Notices& m_notices;
    std::vector<SourceFile> m_sources;
    std::map<Path, std::map<std::string, Path>> m_listings; // by folder, then by folded name
};

} // namespace spolvero::meshes
