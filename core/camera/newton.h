#pragma once

#include "base/vectors.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <optional>

namespace spolvero {

/// Finds the point within `reach` of the origin that `map` takes to `target`, starting from `guess`. `map` is never
/// called beyond `reach`. `precision` is a distance between points, not between values.
template <class Map>
std::optional<dvec2> solveByNewton(const Map& map, dvec2 target, dvec2 guess, double reach, double precision) {
    constexpr int maxSteps = 40;
    constexpr int maxHalvings = 6;
    const double nudge = 100 * precision;
    const auto confine = [radius = reach - nudge](dvec2 point) {
        const double distance = glm::length(point);
        return distance > radius ? point * (radius / distance) : point;
    };

    dvec2 point = confine(guess);
    dvec2 value = map(point);
    for (int i = 0; i < maxSteps; ++i) {
        const glm::dmat2 slope((map(point + dvec2(nudge, 0)) - value) / nudge,
                               (map(point + dvec2(0, nudge)) - value) / nudge);
        dvec2 step = glm::inverse(slope) * (target - value);
        if (glm::length(step) < nudge)
            return point + step;
        if (!std::isfinite(step.x + step.y))
            return std::nullopt;

        const double miss = glm::distance(value, target);
        for (int halvings = 0;; ++halvings, step /= 2) {
            if (halvings == maxHalvings)
                return std::nullopt;
            const dvec2 next = confine(point + step);
            const dvec2 nextValue = map(next);
            if (glm::distance(nextValue, target) < 0.999 * miss) {
                point = next;
                value = nextValue;
                break;
            }
        }
    }
    return std::nullopt;
}

} // namespace spolvero
