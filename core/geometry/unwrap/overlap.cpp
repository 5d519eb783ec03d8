#include "geometry/unwrap/flattening.h"

#include <algorithm>
#include <unsupported/Eigen/BVH>

namespace spolvero::atlas {
namespace {

/// Of the chart's size: finer than a float UV can tell.
constexpr double tolerance = 1e-7;

Eigen::AlignedBox2d boxOf(std::initializer_list<dvec2> points) {
    Eigen::AlignedBox2d box;
    for (const dvec2 point : points)
        box.extend(Eigen::Vector2d(point.x, point.y));
    return box;
}

bool hasSeparatingEdge(const Patch& patch, size_t triangle, size_t other, double slack) {
    for (size_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        const dvec2 start = patch.uvs[patch.start(edge)];
        const dvec2 along = patch.uvs[patch.end(edge)] - start;
        const auto depth = [&](int k) { return cross(along, patch.uvs[patch.triangles[other][k]] - start); };
        if (std::max({depth(0), depth(1), depth(2)}) <= slack * glm::length(along))
            return true;
    }
    return false;
}

/// Meets one triangle with the border edges near it, as Eigen::BVIntersect wants.
struct OverlapSearch {
    const Patch& patch;
    size_t triangle;
    Eigen::AlignedBox2d box;
    double slack;
    bool found = false;

    bool intersectVolume(const Eigen::AlignedBox2d& volume) const { return box.intersects(volume); }
    bool intersectObject(uint32_t edge) {
        found = edge / 3 != triangle && !hasSeparatingEdge(patch, triangle, edge / 3, slack) &&
                !hasSeparatingEdge(patch, edge / 3, triangle, slack);
        return found;
    }
};

} // namespace

Labels overlapsAtBorder(const Patch& patch) {
    std::vector<uint32_t> border;
    std::vector<Eigen::AlignedBox2d> boxes;
    Eigen::AlignedBox2d whole;
    for (uint32_t edge = 0; edge < patch.across.size(); ++edge) {
        if (patch.across[edge] == none) {
            border.push_back(edge);
            whole.extend(boxes.emplace_back(boxOf({patch.uvs[patch.start(edge)], patch.uvs[patch.end(edge)]})));
        }
    }
    const Eigen::KdBVH<double, 2, uint32_t> tree(border.begin(), border.end(), boxes.begin(), boxes.end());
    const double slack = tolerance * whole.sizes().maxCoeff();
    Labels overlapping(patch.size());
    for (size_t triangle = 0; triangle < patch.size(); ++triangle) {
        const uvec3 corners = patch.triangles[triangle];
        OverlapSearch search{patch, triangle, boxOf({patch.uvs[corners.x], patch.uvs[corners.y], patch.uvs[corners.z]}),
                             slack};
        Eigen::BVIntersect(tree, search);
        overlapping[triangle] = search.found;
    }
    return overlapping;
}

} // namespace spolvero::atlas
