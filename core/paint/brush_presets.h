#pragma once

#include "paint/brush.h"

namespace spolvero {

struct BrushPreset {
    std::string name;
    Brush brush;
};

/// Those that come with the program.
std::vector<BrushPreset> builtInPresets();

/// The preset's shape and response, with what `brush` paints and where it reaches.
Brush withPreset(const Brush& brush, const Brush& preset);

} // namespace spolvero
