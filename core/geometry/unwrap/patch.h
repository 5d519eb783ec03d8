#pragma once

#include "geometry/mesh.h"

#include <algorithm>
#include <span>

namespace spolvero::atlas {

constexpr uint32_t none = ~0U;

/// A piece of surface in which each edge has at most two sides. Edge 3t + k leaves corner k of triangle t.
struct Patch {
    std::vector<vec3> positions;
    std::vector<dvec2> uvs; ///< One per position, in the mesh's units. Empty until the patch is flattened.
    std::vector<uvec3> triangles;
    std::vector<uint32_t> across;  ///< Per edge: the same edge in the neighbour, or `none` on the border.
    std::vector<uint32_t> sources; ///< Per triangle: its place in the list that is being unwrapped. Ascending.

    size_t size() const { return triangles.size(); }
    uint32_t start(size_t edge) const { return triangles[edge / 3][edge % 3]; }
    uint32_t end(size_t edge) const { return triangles[edge / 3][(edge + 1) % 3]; }
    dvec3 edgeVector(size_t edge) const { return dvec3(positions[end(edge)]) - dvec3(positions[start(edge)]); }
    /// Along the normal, and as long as the area.
    dvec3 areaVector(size_t triangle) const {
        return glm::cross(edgeVector(3 * triangle), edgeVector(3 * triangle + 1)) / 2.0;
    }
    double area() const;
    /// The source must be among this patch's.
    uint32_t triangleOf(uint32_t source) const { return std::ranges::lower_bound(sources, source) - sources.begin(); }
};

/// One per triangle.
using Labels = std::vector<uint32_t>;

inline bool anyMarked(const Labels& labels) {
    return std::ranges::contains(labels, 1U);
}

/// Joins triangles wherever their corners coincide. Leaves out those that have fewer than three distinct corners.
Patch weldedPatch(const Mesh& mesh, std::span<const uint32_t> triangles);

/// The connected pieces that remain after cutting between different labels. They keep their UVs.
std::vector<Patch> split(const Patch& patch, const Labels& labels);

/// Cuts a patch of two or more triangles across its length, in the plane if it has UVs.
std::vector<Patch> bisected(const Patch& patch);

inline double cross(dvec2 a, dvec2 b) {
    return a.x * b.y - a.y * b.x;
}

} // namespace spolvero::atlas
