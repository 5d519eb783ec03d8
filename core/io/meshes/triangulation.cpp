#include "io/meshes/triangulation.h"

#include "base/error.h"

#include <algorithm>
#include <numeric>

namespace spolvero::meshes {
namespace {

class Polygon {
public:
    explicit Polygon(std::span<const dvec3> corners) : m_corners(corners) {
        for (size_t i = 2; i < corners.size(); ++i)
            m_normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }

    /// Positive when the triangle is wound as the polygon is.
    double turn(uint32_t a, uint32_t b, uint32_t c) const {
        return glm::dot(glm::cross(m_corners[b] - m_corners[a], m_corners[c] - m_corners[a]), m_normal);
    }

    bool fansFromFirstCorner() const {
        for (uint32_t i = 2; i < m_corners.size(); ++i) {
            if (!(turn(0, i - 1, i) > 0))
                return false;
        }
        return true;
    }

    /// Corners that coincide with the triangle's own do not count: they are where a hole joins the outline.
    bool contains(uvec3 triangle, uint32_t corner) const {
        for (int k = 0; k < 3; ++k) {
            if (turn(triangle[k], triangle[(k + 1) % 3], corner) < 0 || m_corners[corner] == m_corners[triangle[k]])
                return false;
        }
        return true;
    }

private:
    std::span<const dvec3> m_corners;
    dvec3 m_normal{0};
};

/// Cuts ears off `ring` until a triangle is left or, in a polygon that crosses itself, no ear is.
void clipEars(const Polygon& polygon, std::vector<uint32_t>& ring, std::vector<uvec3>& triangles) {
    const auto triangleAt = [&](size_t i) {
        return uvec3(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]);
    };
    const auto isEar = [&](size_t i) {
        const uvec3 triangle = triangleAt(i);
        return polygon.turn(triangle.x, triangle.y, triangle.z) > 0 &&
               std::ranges::none_of(ring, [&](uint32_t corner) { return polygon.contains(triangle, corner); });
    };
    std::vector<uint8_t> ears(ring.size());
    for (size_t i = 0; i < ring.size(); ++i)
        ears[i] = isEar(i);
    while (ring.size() > 3) {
        const size_t ear = std::ranges::find(ears, 1) - ears.begin();
        if (ear == ring.size())
            return;
        triangles.push_back(triangleAt(ear));
        ring.erase(ring.begin() + ear);
        ears.erase(ears.begin() + ear);
        for (const size_t neighbour : {ear % ring.size(), (ear + ring.size() - 1) % ring.size()})
            ears[neighbour] = isEar(neighbour);
    }
}

} // namespace

void triangulate(std::span<const dvec3> corners, std::vector<uvec3>& triangles) {
    triangles.clear();
    const Polygon polygon(corners);
    if (polygon.fansFromFirstCorner()) {
        for (uint32_t i = 2; i < corners.size(); ++i)
            triangles.emplace_back(0, i - 1, i);
        return;
    }
    if (corners.size() > largestConcavePolygon) {
        throw Error(translate("Meshes", "has a concave face with %1 corners; the limit is %2")
                        .arg(corners.size())
                        .arg(largestConcavePolygon));
    }
    std::vector<uint32_t> ring(corners.size());
    std::ranges::iota(ring, 0);
    clipEars(polygon, ring, triangles);
    for (size_t i = 2; i < ring.size(); ++i)
        triangles.emplace_back(ring[0], ring[i - 1], ring[i]);
}

} // namespace spolvero::meshes
