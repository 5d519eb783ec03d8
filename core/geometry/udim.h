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

/// The texel under a UV, in whichever square that lies. Row 0 is at the square's top.
inline ivec2 texelOfUv(vec2 uv, ivec2 textureSize) {
    const vec2 inSquare = glm::fract(uv);
    return glm::clamp(ivec2(vec2(inSquare.x, 1 - inSquare.y) * vec2(textureSize)), ivec2(0), textureSize - 1);
}

/// That of the square under a triangle's centroid, so that a corner at exactly 1 does not count.
int udimOfTriangle(const Mesh& mesh, size_t triangle);

/// Of a material's triangles, in UV squares. Where they overlap, each counts.
double uvArea(const Mesh& mesh, size_t material);
double uvArea(const Mesh& mesh, const Part& part);

struct UvSquares {
    std::vector<int> udims;     ///< Sorted. Empty when the material has no UVs.
    bool looksLikeUdim = false; ///< There are several, and each island keeps to one.
};

UvSquares findUvSquares(const Mesh& mesh, size_t material);

} // namespace spolvero
