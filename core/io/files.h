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

} // namespace spolvero
