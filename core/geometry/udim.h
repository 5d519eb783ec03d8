#pragma once

#include "geometry/mesh.h"

namespace spolvero {

/// The UV square of a UDIM number: (0, 0) for 1001.
constexpr ivec2 squareOfUdim(int udim) {
    return {(udim - 1001) % 10, (udim - 1001) / 10};
}

/// Squares that have no number, such as those below zero, share the nearest one that has.
inline int udimOfSquare(vec2 square) {
    const ivec2 numbered = glm::clamp(square, vec2(0), vec2(9, 99));
    return 1001 + numbered.x + 10 * numbered.y;
}

/// That of the square under a triangle's centroid, so that a corner at exactly 1 does not count.
int udimOfTriangle(const Mesh& mesh, size_t triangle);

struct UvSquares {
    std::vector<int> udims;     ///< Sorted. Empty when the material has no UVs.
    bool looksLikeUdim = false; ///< There are several, and each island keeps to one.
};

UvSquares findUvSquares(const Mesh& mesh, size_t material);

} // namespace spolvero
