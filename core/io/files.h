#pragma once

#include "base/bytes.h"

#include <filesystem>
#include <string_view>

namespace spolvero {

using Path = std::filesystem::path;

std::string toUtf8(const Path& path);
Path pathFromUtf8(std::string_view text);
/// With its dot: ".obj".
std::string lowerCaseExtension(const Path& path);

/// Throws Error.
Bytes readFile(const Path& path);

/// Replaces the file whole or, throwing Error, leaves it as it was.
void writeFile(const Path& path, std::string_view content);

/// Writes several files beside their places, and replaces none until all are written.
class PendingFiles {
public:
    PendingFiles();
    /// Discards what was not committed.
    ~PendingFiles();

    /// Safe on several threads at once. Throws Error.
    void write(const Path& path, std::string_view content);
    /// Throws Error.
    void commit();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace spolvero
