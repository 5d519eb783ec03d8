#pragma once

#include "io/files.h"
#include "paint/brush_presets.h"

namespace spolvero {

struct RecordedStroke {
    Brush brush;
    std::vector<StrokePoint> points;
    std::optional<dvec3> symmetryCentre; ///< In the mesh file's coordinates. Default: the middle of the model.
};

/// See docs/command-line.md.
struct StrokeFile {
    Camera view; ///< In the mesh file's coordinates.
    std::vector<RecordedStroke> strokes;
};

/// Throws Error, naming `fileName` and the faulty field. Tips' images are found from its folder.
StrokeFile parseStrokeFile(std::string_view content, const std::string& fileName);

/// A stroke of that file with a name in place of its points, and neither symmetry nor a size on the model.
BrushPreset parseBrushPreset(std::string_view content, const std::string& fileName);
Bytes encodeBrushPreset(const BrushPreset& preset);

} // namespace spolvero
