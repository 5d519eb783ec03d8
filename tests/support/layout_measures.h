#pragma once

#include "geometry/mesh.h"

#include <algorithm>
#include <cmath>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace spolvero::test {

/// What a layout is like, found without any of the unwrapper's own code.
struct LayoutMeasures {
    double usedShare = 0;
    size_t mirrored = 0;
    size_t outside = 0;
    size_t overlaps = 0;    ///< Texel centres that lie well inside more than one triangle.
    double lostShare = 0;   ///< Of the surface, in triangles that have no area in the texture.
    double meanStretch = 0; ///< By how much the worse direction is too long or too short, on average over the surface.
    double strainedShare = 0;   ///< Of the surface, where that is more than a factor of 2.
    std::vector<int> triangles; ///< Per texel, bottom row first. -1 for none.
};

inline LayoutMeasures measureLayout(const Mesh& mesh, const std::vector<vec2>& uvs, int side) {
    LayoutMeasures measures{.triangles = std::vector<int>(side * side, -1)};
    const auto edgesOf = [&](size_t t) {
        return glm::dmat2(dvec2(uvs[3 * t + 1]) - dvec2(uvs[3 * t]), dvec2(uvs[3 * t + 2]) - dvec2(uvs[3 * t]));
    };
    const auto edge = [&](size_t t, int k) { return dvec3(mesh.corner(t, k)) - dvec3(mesh.corner(t, 0)); };
    const auto areaOf = [&](size_t t) { return glm::length(glm::cross(edge(t, 1), edge(t, 2))) / 2; };
    double area = 0;
    for (size_t t = 0; t < mesh.triangles.size(); ++t) {
        area += areaOf(t);
        measures.usedShare += glm::determinant(edgesOf(t)) / 2;
    }
    for (size_t t = 0; t < mesh.triangles.size(); ++t) {
        Box2 bounds;
        for (int k = 0; k < 3; ++k)
            bounds.add(uvs[3 * t + k]);
        const bool inside = bounds.low.x >= 0 && bounds.low.y >= 0 && bounds.high.x <= 1 && bounds.high.y <= 1;
        const double doubleArea = glm::determinant(edgesOf(t));
        measures.outside += !inside;
        measures.mirrored += !(doubleArea >= 0);
        if (!inside || !(doubleArea > 0)) {
            measures.lostShare += areaOf(t) / area;
            continue;
        }

        const glm::dmat2 sharesFromUv = glm::inverse(edgesOf(t));
        const double scale = std::sqrt(measures.usedShare / area);
        const dvec3 perU = (edge(t, 1) * sharesFromUv[0].x + edge(t, 2) * sharesFromUv[0].y) * scale;
        const dvec3 perV = (edge(t, 1) * sharesFromUv[1].x + edge(t, 2) * sharesFromUv[1].y) * scale;
        const double mean = (glm::dot(perU, perU) + glm::dot(perV, perV)) / 2;
        const double spread = std::hypot(glm::dot(perU, perU) - mean, glm::dot(perU, perV));
        const double factor = std::sqrt(std::max(mean + spread, 1 / std::max(mean - spread, 1e-4)));
        measures.meanStretch += (factor - 1) * areaOf(t) / area;
        measures.strainedShare += factor > 2 ? areaOf(t) / area : 0;

        for (int y = bounds.low.y * side; y < bounds.high.y * side; ++y) {
            for (int x = bounds.low.x * side; x < bounds.high.x * side; ++x) {
                const dvec2 shares =
                    sharesFromUv * ((dvec2(x, y) + 0.5) / static_cast<double>(side) - dvec2(uvs[3 * t]));
                if (std::min({shares.x, shares.y, 1 - shares.x - shares.y}) > 1e-4) {
                    measures.overlaps += measures.triangles[y * side + x] >= 0;
                    measures.triangles[y * side + x] = static_cast<int>(t);
                }
            }
        }
    }
    return measures;
}

} // namespace spolvero::test
