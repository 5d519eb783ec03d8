#pragma once

#include "document/shape.h"
#include "gpu/user_code.h"

namespace spolvero {

/// Puts a program that includes shapes/field.glsl in use, with all of that file's uniforms set.
/// Null when the user's function does not compile.
const Program* useField(Gpu& gpu, std::string_view fragmentFile, const Shape& shape, const Defines& more = {});

/// Needs a current OpenGL context.
std::vector<CodeError> errorsInShapeFunction(std::string_view glsl);

} // namespace spolvero
