#pragma once

#include <string>
#include <vector>

namespace spolvero {

/// Names that a shader tests with #ifdef. Empty ones are ignored, so `flag ? "NAME" : ""` reads well.
using Defines = std::vector<std::string_view>;

inline Defines operator+(Defines first, const Defines& second) {
    first.append_range(second);
    return first;
}

std::vector<std::string_view> shaderFiles();

/// A file of the shaders folder as a driver takes it: with its version, the defines, and each include once.
std::string shaderSource(std::string_view file, const Defines& defines = {});

} // namespace spolvero
