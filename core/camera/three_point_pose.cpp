#include "camera/three_point_pose.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace spolvero {
namespace {

using Triangle = std::array<dvec3, 3>;

glm::dmat3 frameOf(const Triangle& triangle) {
    const dvec3 along = glm::normalize(triangle[1] - triangle[0]);
    const dvec3 normal = glm::normalize(glm::cross(along, triangle[2] - triangle[0]));
    return {along, glm::cross(normal, along), normal};
}

} // namespace

std::vector<Pose> threePointPoses(const Triangle& directions, const Triangle& points) {
    // The first point's depth leaves two depths each for the others. Scan it for where those are the right distance
    // apart.
    const dvec2 sides(glm::distance(points[0], points[1]), glm::distance(points[0], points[2]));
    const dvec2 cosines(glm::dot(directions[0], directions[1]), glm::dot(directions[0], directions[2]));
    const dvec2 sines = glm::sqrt(1.0 - cosines * cosines);
    const double deepest = std::min(sides.x / sines.x, sides.y / sines.y);
    const double thirdSide = glm::distance(points[1], points[2]);

    constexpr int steps = 32;
    std::vector<Pose> poses;
    for (const dvec2 signs : {dvec2(1, 1), dvec2(1, -1), dvec2(-1, 1), dvec2(-1, -1)}) {
        const auto placed = [&](double step) {
            const double depth = deepest * std::sin(std::numbers::pi / 2 * step / steps);
            const dvec2 others =
                depth * cosines + signs * glm::sqrt(glm::max(sides * sides - depth * depth * sines * sines, 0.0));
            return Triangle{depth * directions[0], others.x * directions[1], others.y * directions[2]};
        };
        std::array<double, steps + 2> misses{};
        for (int step = 0; step <= steps; ++step) {
            const Triangle seen = placed(step);
            misses[step] = glm::distance(seen[1], seen[2]) - thirdSide;
        }
        misses.back() = 2 * misses[steps];

        for (int step = 1; step <= steps; ++step) {
            const double before = misses[step - 1], miss = misses[step], after = misses[step + 1];
            const bool crosses = before * miss < 0;
            if (!crosses &&
                !(miss * after > 0 && std::abs(miss) < std::min({std::abs(before), std::abs(after), thirdSide / 4})))
                continue;
            const Triangle seen = placed(crosses ? step - miss / (miss - before) : step);
            const glm::dmat3 rotation = frameOf(seen) * glm::transpose(frameOf(points));
            const dvec3 position = points[0] - seen[0] * rotation;
            if (glm::dot(seen[1], directions[1]) > 0 && glm::dot(seen[2], directions[2]) > 0 &&
                std::isfinite(glm::length(position)))
                poses.push_back({rotation, position});
        }
    }
    return poses;
}

} // namespace spolvero
