#pragma once

#include "document/document.h"
#include "io/files.h"

#include <set>

namespace spolvero {

/// Gives the files of one export names that differ even where a file system ignores case.
class FileNames {
public:
    /// `path` is what the user chose. An empty pattern names the set only where there are several.
    FileNames(const Document& document, const Path& path, std::string pattern);

    /// Throws Error when the pattern is wrong, or has given this name before.
    Path ofTexture(Canvas canvas, const std::string& map, const std::string& extension);
    /// For a file that only comes along, under a name like its own.
    Path ofCompanion(const Path& original);

private:
    bool take(const std::string& name);

    const Document& m_document;
    Path m_path;
    std::string m_pattern;
    std::vector<std::string> m_setNames;
    std::set<std::string> m_taken;
};

/// The set, tile and channel that a name from the default pattern tells, as far as it does. Needs a canvas.
Canvas canvasNamedBy(const Document& document, const Path& file);

} // namespace spolvero
