#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/model.h"
#include "io/files.h"

namespace spolvero {

/// Larger meshes are refused.
constexpr size_t largestTriangleCount = 100'000'000;

struct ModelReadOptions {
    bool readTextures = true;
    bool keepSourceContents = true; ///< Needed only for saving a project.
};

/// Throws Error. A missing texture or material library is only a notice.
Model readModel(const Path& path, Notices& notices, const ModelReadOptions& options = {},
                const Progress& progress = {});

/// Lower case, with their dots.
const std::vector<std::string>& readableModelExtensions();

} // namespace spolvero
