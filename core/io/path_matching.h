#pragma once

#include "io/files.h"

/// For finding files that were moved, perhaps to another system.
namespace spolvero {

/// Equal for names that differ only in letter case, or in that macOS stores accents apart from their letters.
std::string foldedName(const Path& name);

/// How many folders around two files, from the innermost, have such equal names.
int sharedLastFolders(Path a, Path b);

} // namespace spolvero
