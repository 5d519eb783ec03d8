#pragma once

#include "base/vectors.h"

#include <cstdint>
#include <vector>

namespace spolvero {

/// Values on a grid, row by row, of which some are pinned.
struct Membrane {
    ivec2 size;
    std::vector<vec4> values;
    std::vector<uint8_t> pinned;

    explicit Membrane(ivec2 gridSize)
        : size(gridSize), values(static_cast<size_t>(size.x) * size.y), pinned(values.size()) {}

    /// Makes each of the others the mean of its neighbours, or nearly. Without a pin they stay zero.
    void relax();
};

} // namespace spolvero
