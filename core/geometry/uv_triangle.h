#pragma once

#include "base/vectors.h"

#include <array>
#include <cmath>

namespace spolvero {

/// A triangle in texel coordinates, where texel (x, y) has its centre at (x + 0.5, y + 0.5).
struct UvTriangle {
    std::array<dvec2, 3> corners;

    static double cross(dvec2 a, dvec2 b) { return a.x * b.y - a.y * b.x; }

    double doubleArea() const { return cross(corners[1] - corners[0], corners[2] - corners[0]); }

    Box<dvec2> bounds() const {
        return {glm::min(corners[0], glm::min(corners[1], corners[2])),
                glm::max(corners[0], glm::max(corners[1], corners[2]))};
    }

    /// Barycentric, and negative outside.
    dvec3 weightsAt(dvec2 point) const {
        const dvec2 offset = point - corners[0];
        const dvec2 far = dvec2(cross(offset, corners[2] - corners[0]), cross(corners[1] - corners[0], offset));
        const dvec2 weights = far / doubleArea();
        return {1 - weights.x - weights.y, weights};
    }

    struct EdgePoint {
        dvec3 weights;
        double squaredDistance;
    };

    EdgePoint nearestOnEdges(dvec2 point) const {
        EdgePoint nearest{{}, std::numeric_limits<double>::max()};
        for (int k = 0; k < 3; ++k) {
            const dvec2 edge = corners[(k + 1) % 3] - corners[k];
            const double along = glm::clamp(glm::dot(point - corners[k], edge) / glm::dot(edge, edge), 0.0, 1.0);
            const dvec2 gap = corners[k] + along * edge - point;
            if (glm::dot(gap, gap) < nearest.squaredDistance) {
                nearest = {dvec3(0), glm::dot(gap, gap)};
                nearest.weights[k] = 1 - along;
                nearest.weights[(k + 1) % 3] = along;
            }
        }
        return nearest;
    }

    /// Calls visit(y, firstX, endX) for each row of texels within [0, size) whose centres lie inside.
    /// Triangles that share an edge compute it from the same numbers, so each texel goes to exactly one.
    template <class Visit>
    void forEachRow(ivec2 size, const Visit& visit) const {
        const auto [top, middle, bottom] = fromTopToBottom();
        const double longSlope = slope(top, bottom);
        for (const auto& [from, to] : {std::pair(top, middle), std::pair(middle, bottom)}) {
            const double shortSlope = slope(from, to);
            for (int y = firstCentre(from.y, size.y), end = firstCentre(to.y, size.y); y < end; ++y) {
                const double a = top.x + (y + 0.5 - top.y) * longSlope;
                const double b = from.x + (y + 0.5 - from.y) * shortSlope;
                visit(y, firstCentre(glm::min(a, b), size.x), firstCentre(glm::max(a, b), size.x));
            }
        }
    }

    /// The same for the texels whose centres may lie within `reach` of an edge.
    template <class Visit>
    void forEachRowNearEdges(ivec2 size, double reach, const Visit& visit) const {
        const auto [top, middle, bottom] = fromTopToBottom();
        for (const auto& [from, to] : {std::pair(top, middle), std::pair(middle, bottom), std::pair(top, bottom)}) {
            const double run = slope(from, to);
            for (int y = firstCentre(from.y - reach, size.y), end = firstCentre(to.y + reach, size.y); y < end; ++y) {
                const double a = from.x + glm::max(y + 0.5 - reach - from.y, 0.0) * run;
                const double b = to.x - glm::max(to.y - (y + 0.5 + reach), 0.0) * run;
                visit(y, firstCentre(glm::min(a, b) - reach, size.x), firstCentre(glm::max(a, b) + reach, size.x));
            }
        }
    }

    /// The first texel within [0, size] whose centre is not before `coordinate`.
    static int firstCentre(double coordinate, int size) {
        const double clamped = glm::clamp(coordinate - 0.5, 0.0, static_cast<double>(size));
        const int whole = static_cast<int>(clamped);
        return whole + (whole < clamped);
    }

private:
    static double slope(dvec2 from, dvec2 to) { return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0; }

    std::array<dvec2, 3> fromTopToBottom() const {
        std::array<dvec2, 3> sorted = corners;
        for (const int k : {0, 1, 0}) {
            if (sorted[k].y > sorted[k + 1].y)
                std::swap(sorted[k], sorted[k + 1]);
        }
        return sorted;
    }
};

} // namespace spolvero
