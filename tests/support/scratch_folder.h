#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <string_view>

namespace spolvero::test {

/// A folder that lasts as long as one test.
class ScratchFolder {
public:
    std::filesystem::path path() const;
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path() / name; }
    /// Creates the file, and any folders that its name holds.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace spolvero::test
