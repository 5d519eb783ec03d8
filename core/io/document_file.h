#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"
#include "io/files.h"

namespace spolvero {

/// A project, or a model without its files' contents: for looking at, not for saving. Throws Error and Cancelled.
Document readModelOrProject(const Path& path, Notices& notices, const Progress& progress = {});

} // namespace spolvero
