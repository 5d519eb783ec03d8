#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <limits>

namespace spolvero {

using glm::dvec2, glm::dvec3, glm::dvec4, glm::ivec2, glm::uvec3, glm::vec2, glm::vec3, glm::vec4;

/// An axis-aligned box, empty until a point is added.
template <class Vector>
struct Box {
    Vector low{std::numeric_limits<typename Vector::value_type>::max()};
    Vector high{std::numeric_limits<typename Vector::value_type>::lowest()};

    bool empty() const { return low.x > high.x; }
    Vector size() const { return high - low; }
    Vector centre() const { return (low + high) / Vector(2); }
    void add(const Vector& point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    bool overlaps(const Box& other) const {
        return glm::all(glm::lessThanEqual(low, other.high)) && glm::all(glm::lessThanEqual(other.low, high));
    }
};

using Box2 = Box<vec2>;
using Box3 = Box<vec3>;

} // namespace spolvero
