#pragma once

#include "base/error.h"

namespace spolvero {

struct Document;

/// Whether a pattern or a shape uses GLSL that the user wrote.
bool hasUserFunctions(const Document& document);
/// A sentence for each such function that this driver refuses, and that is therefore left out.
/// Needs a current OpenGL context.
Notices brokenFunctionNotices(const Document& document);

} // namespace spolvero
