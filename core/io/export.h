#pragma once

#include "io/export/plan.h"

namespace spolvero {

enum class ExportKind : uint8_t { Textures, Obj, Gltf, Layers };

/// By the extension. Nothing for one that cannot be exported.
std::optional<ExportKind> exportKindOf(const Path& path);

/// Writes nothing and needs no OpenGL. Throws Error for an unknown extension, a mesh without UVs, or wrong options.
ExportPlan planExport(const Document& document, const Path& path, const ExportOptions& options = {});

/// The document without its other UDIM tiles, so that no work is spent on them. A set without tiles counts as 1001.
Document withTilesOnly(Document document, const std::vector<int>& tiles);
/// Reads a list such as "1001,1003-1005". Nothing when it is not one.
std::optional<std::vector<int>> parseTiles(const std::string& text);

/// Those of `files` that the document was made from.
std::vector<Path> sourcesAmong(const Document& document, const std::vector<Path>& files);

/// Throws Error when there are any.
void checkNotSources(const Document& document, const std::vector<Path>& files);

/// Needs a current OpenGL context. No file is replaced until all are written, and none of the model's files or photos
/// unless the user has agreed. Throws Error and Cancelled.
Notices exportDocument(const Document& document, const Path& path, const ExportOptions& options = {},
                       const Progress& progress = {}, bool mayReplaceSources = false);

} // namespace spolvero
