#pragma once

#include "base/vectors.h"
#include "io/files.h"

#include <map>
#include <optional>
#include <vector>

namespace spolvero::cameras {

/// Finds the photos that a camera file names, though they may have moved, or changed letter case or format since.
class PhotoFinder {
public:
    explicit PhotoFinder(const Path& folder);

    /// Throws Error when several files fit equally well.
    std::optional<Path> find(std::string name);
    /// Those directly in the folder, by name.
    std::vector<Path> photosInFolder();

private:
    const std::multimap<std::string, Path>& photosByStem();

    Path m_folder;
    std::optional<std::multimap<std::string, Path>> m_photosByStem;
};

/// Of its stored pixels. Only the header is fetched from the disk. Throws Error.
ivec2 readPhotoSize(const Path& path);

} // namespace spolvero::cameras
