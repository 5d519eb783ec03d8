#pragma once

#include <filesystem>

namespace spolvero {

/// Makes a renaming in it last through a power cut.
void syncFolder(const std::filesystem::path& folder);

/// In bytes; not above zero when the system does not tell.
double physicalMemory();

bool standardErrorIsTerminal();

} // namespace spolvero
