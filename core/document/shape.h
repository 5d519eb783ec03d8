#pragma once

#include <cstdint>
#include <string>

namespace spolvero {

/// A solid that a distance function gives.
struct Shape {
    uint32_t id = 0;
    std::string name;
};

} // namespace spolvero
