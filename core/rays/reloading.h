#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// The document on another version of its model. Paint and masks stay as they are in texture sets whose UVs do, and
/// otherwise move over the surface. Photo layers need a bake afterwards. Needs no OpenGL. Throws Error and Cancelled.
Document withModel(const Document& old, Model model, Notices& notices, const Progress& progress = {});

} // namespace spolvero
