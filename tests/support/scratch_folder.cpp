#include "support/scratch_folder.h"

#include <fstream>

namespace spolvero::test {

std::filesystem::path ScratchFolder::path() const {
    return m_folder.path().toStdU16String();
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view content) const {
    auto file = path() / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

} // namespace spolvero::test
