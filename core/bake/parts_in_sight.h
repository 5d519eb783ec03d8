#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// The parts without UVs that need some before paint comes from these cameras: all of them when the model has no UVs
/// at all, and otherwise only those that show at a pixel that `paints`. Needs a current OpenGL context.
std::vector<size_t> partsToUnwrapFor(const Document& document, const std::vector<Camera>& cameras,
                                     const std::function<bool(dvec2 pixel)>& paints, const Progress& progress = {});

/// The same for the enabled photos of a set.
std::vector<size_t> partsToUnwrapFor(const Document& document, const PhotoSet& set, const Progress& progress = {});

} // namespace spolvero
