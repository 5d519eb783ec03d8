#pragma once

#include "arguments.h"

namespace spolvero {

/// In roff, from the verbs' own definitions.
std::string manPage(const std::vector<Verb>& verbs);

} // namespace spolvero
