#pragma once

#include <memory>
#include <string>

namespace spolvero {

/// The content of a file. Parsers take it as a std::string_view.
using Bytes = std::string;
using SharedBytes = std::shared_ptr<const Bytes>;

} // namespace spolvero
