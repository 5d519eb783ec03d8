#pragma once

#include "geometry/uv_triangle.h"

#include <cstdint>
#include <vector>

namespace spolvero {

/// Which triangle each texel of a page belongs to, `pageSide` wide.
struct OwnerSheet {
    static constexpr uint32_t rimFlag = 1U << 31;

    /// The triangle's index plus one, or 0. With `rimFlag` when the texel's centre lies just outside it. A few zeros
    /// follow the last row.
    std::vector<uint32_t> owners;
    std::vector<uint32_t> triangles; ///< Those that went to this sheet.
};

inline uint32_t indexOfOwner(uint32_t owner) {
    return (owner & ~OwnerSheet::rimFlag) - 1;
}

inline dvec3 weightsOfTexel(const UvTriangle& triangle, uint32_t owner, ivec2 texel) {
    const dvec2 centre = dvec2(texel) + 0.5;
    return owner & OwnerSheet::rimFlag ? triangle.nearestOnEdges(centre).weights : triangle.weightsAt(centre);
}

/// A texel within this distance of a triangle is on its rim. Over half a diagonal, so the texel that holds any point
/// of the surface is never gutter.
constexpr double rimReach = 0.75;

/// Triangles that overlap go to separate sheets, or are left out past `mostSheets`. `size` is the part of the page that
/// lies in the texture.
std::vector<OwnerSheet> rasterisePage(const std::vector<UvTriangle>& triangles, ivec2 size, size_t mostSheets);

} // namespace spolvero
