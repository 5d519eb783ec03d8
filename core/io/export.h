#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"
#include "io/files.h"

namespace spolvero {

struct ExportOptions {
    std::optional<int> padding;           ///< Texels of dilation. Default: the whole gutter.
    std::optional<SampleType> sampleType; ///< Default: float for EXR, else that of the mesh's own texture, or 8 bits.
    std::optional<int> textureSide;       ///< Resamples the finished textures. Default: each set's own size.
    bool mayReplaceSources = false;       ///< Whether the user agreed to write over the model's files or photos.
};

/// By the extension.
bool canExportTo(const Path& path);

/// The files that exporting to `path` writes: textures or, for a model's extension, the model and its textures.
/// Throws Error for an unknown extension or a mesh without UVs.
std::vector<Path> exportedFiles(const Document& document, const Path& path);

/// What the user should hear after exporting to `path`: that new UVs came with their mesh.
Notices exportNotices(const Document& document, const Path& path);

/// Those of `files` that the document was made from.
std::vector<Path> sourcesAmong(const Document& document, const std::vector<Path>& files);

/// Throws Error when there are any.
void checkNotSources(const Document& document, const std::vector<Path>& files);

/// Needs a current OpenGL context. No file is replaced until all are written. Throws Error.
void exportDocument(const Document& document, const Path& path, const ExportOptions& options = {},
                    const Progress& progress = {});

} // namespace spolvero
