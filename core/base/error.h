#pragma once

#include "base/text.h"

#include <stdexcept>

namespace spolvero {

/// A failure that the user can act on. Its text is shown as it is.
class Error : public std::runtime_error {
public:
    explicit Error(const Text& cause) : std::runtime_error(cause.str()) {}
    Error(const std::string& file, const Text& cause) : std::runtime_error(file + ": " + cause.str()) {}
};

/// What the user should know about work that succeeded, such as a missing texture.
using Notices = std::vector<std::string>;

} // namespace spolvero
