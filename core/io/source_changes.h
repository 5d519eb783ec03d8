#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/model.h"
#include "io/files.h"

namespace spolvero {

/// Changes whenever a file is written.
struct FileStamp {
    uintmax_t size = 0; ///< Zero for one that is missing.
    std::filesystem::file_time_type written;

    bool operator==(const FileStamp&) const = default;
};

/// Where a model's files were, the mesh file first.
std::vector<Path> sourcePaths(const Model& model);
std::vector<FileStamp> stampsOf(const std::vector<Path>& paths);

/// The first of the model's files that holds other bytes now. One that is gone, empty or unreadable does not count.
std::optional<Path> firstChangedSource(const Model& model);

/// As `readModel`, but refuses a file that is being written, since the first half of a mesh may pass for a whole one.
Model readSettledModel(const Path& path, Notices& notices, const Progress& progress = {});

} // namespace spolvero
