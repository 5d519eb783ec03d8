#pragma once

#include "gpu/gpu.h"

namespace spolvero {

/// An entry for `Defines` that ends a fragment shader with GLSL that the user wrote. The shader includes
/// common/user_code.glsl, whose counter ends the code's loops.
std::string userCode(std::string_view glsl);
/// Whether an entry of `Defines` is one of those.
inline bool isUserCode(std::string_view define) {
    return define.starts_with('\n');
}

struct CodeError {
    int line = 0; ///< From 1; 0 when the driver names none, as for a function that is missing.
    std::string message;
};

/// What the current context's driver has against the user's code among the defines. Empty when it compiles.
std::vector<CodeError> errorsInUserCode(std::string_view fragmentFile, const Defines& defines);

/// As `Gpu::use`, but null when the user's code among the defines does not compile. That is found out only once.
const Program* useWithUserCode(Gpu& gpu, std::string_view fragmentFile, const Defines& defines);

} // namespace spolvero
