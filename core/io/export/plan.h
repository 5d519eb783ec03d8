#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"
#include "document/export_settings.h"
#include "io/files.h"

namespace spolvero {

/// What an export will do.
struct ExportPlan {
    std::vector<Path> files;
    Notices notices;
    /// Needs a current OpenGL context. For one call.
    std::function<void(PendingFiles&, const Progress&)> write;
};

// One for each kind of export. They throw Error, and the document must outlive the plan.

/// Textures and, where they need it or `path` names one, an OBJ model.
ExportPlan planTextureExport(const Document& document, const Path& path, const ExportOptions& options);
ExportPlan planGltfExport(const Document& document, const Path& path, const ExportOptions& options);
ExportPlan planLayerExport(const Document& document, const Path& path, const ExportOptions& options);
ExportPlan planUvLayoutExport(const Document& document, const Path& path, const ExportOptions& options);

} // namespace spolvero
