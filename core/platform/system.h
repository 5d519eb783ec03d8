#pragma once

#include <filesystem>

namespace spolvero {

/// Makes a renaming in it last through a power cut.
void syncFolder(const std::filesystem::path& folder);

/// In bytes; not above zero when the system does not tell.
double physicalMemory();

/// Raises the process's limit on open files to `count`, as far as the system allows.
void allowOpenFiles(size_t count);

bool standardErrorIsTerminal();

} // namespace spolvero
