#include "paint/symmetry.h"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace spolvero {

std::vector<glm::dmat3> Symmetry::copies() const {
    std::vector<glm::dmat3> reflections{glm::dmat3(1)};
    for (int axis = 0; axis < 3; ++axis) {
        for (size_t i = 0, count = mirrors[axis] ? reflections.size() : 0; i < count; ++i)
            reflections.push_back((glm::dmat3(1) - 2.0 * glm::outerProduct(axes[axis], axes[axis])) * reflections[i]);
    }
    std::vector<glm::dmat3> all;
    for (int step = 0; step < std::max(radialCount, 1); ++step) {
        const double angle = step > 0 ? 2 * std::numbers::pi * step / radialCount : 0;
        for (const glm::dmat3& reflection : reflections) {
            const glm::dmat3 copy = glm::mat3_cast(glm::angleAxis(angle, axes[radialAxis])) * reflection;
            const auto isSame = [&](const glm::dmat3& other) {
                const glm::dmat3 difference = copy - other;
                return glm::length(difference[0]) + glm::length(difference[1]) + glm::length(difference[2]) < 1e-6;
            };
            if (std::ranges::none_of(all, isSame))
                all.push_back(copy);
        }
    }
    all.erase(all.begin());
    return all;
}

} // namespace spolvero
