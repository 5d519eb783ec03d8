#pragma once

#include "document/layer.h"

namespace spolvero {

/// Confines every tool.
struct Selection {
    CanvasImages coverage; ///< Under base colour's canvases. Its alpha is the share that is selected.
    bool inverted = false;
    bool shown = true; ///< In the views. It confines either way.
};

using SharedSelection = std::shared_ptr<const Selection>;

} // namespace spolvero
