#pragma once

#include "io/files.h"
#include "paint/brush.h"

namespace spolvero {

struct RecordedStroke {
    Brush brush;
    std::vector<StrokePoint> points;
};

/// See docs/command-line.md.
struct StrokeFile {
    Camera view; ///< In the mesh file's coordinates.
    std::vector<RecordedStroke> strokes;
};

/// Throws Error, naming `fileName` and the faulty field.
StrokeFile parseStrokeFile(std::string_view content, const std::string& fileName);

} // namespace spolvero
