#pragma once

#include "base/vectors.h"

#include <optional>

namespace spolvero {

struct PaintContext;

/// The surface that a brush stands on.
struct BrushFooting {
    dvec3 position;          ///< In the space of the view's mesh, which in the UV view is laid flat.
    float pixelsPerUnit = 1; ///< How large a unit of the model shows there.
};

/// Nothing beside the model.
std::optional<BrushFooting> footingAt(const PaintContext& context, vec2 pixel);
/// For a brush that has not met the model yet: as at its middle. Nothing in the UV view, or when that is out of sight.
std::optional<float> usualPixelsPerUnit(const PaintContext& context);

} // namespace spolvero
