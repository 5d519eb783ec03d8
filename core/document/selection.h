#pragma once

#include "document/layer.h"

namespace spolvero {

/// Confines every tool.
struct Selection {
    CanvasImages coverage; ///< Under base colour's canvases. Its alpha is the share that is selected.
    bool inverted = false;
};

} // namespace spolvero
