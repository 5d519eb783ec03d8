#pragma once

#include <string>

namespace spolvero {

/// How the project was last exported.
struct ExportSettings {
    std::string path;
};

} // namespace spolvero
