#pragma once

#include "geometry/mesh.h"

#include <span>

namespace spolvero {

/// Adds a number to a hash.
inline uint64_t hashWith(uint64_t hash, uint64_t bits) {
    hash = (hash ^ bits) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

/// The two zeros count as one.
template <int length>
uint64_t hashWith(uint64_t hash, const glm::vec<length, float>& vector) {
    for (int axis = 0; axis < length; ++axis)
        hash = hashWith(hash, glm::floatBitsToUint(vector[axis] + 0.0F));
    return hash;
}

/// For each position, the first that equals it.
std::vector<uint32_t> firstEqual(const std::vector<vec3>& positions);

/// The corners that meet at each vertex.
class CornersByVertex {
public:
    /// Takes each corner's vertex.
    CornersByVertex(std::span<const uint32_t> vertices, size_t vertexCount);

    std::span<const uint32_t> at(size_t vertex) const {
        return {m_corners.begin() + m_starts[vertex], m_corners.begin() + m_starts[vertex + 1]};
    }

private:
    std::vector<uint32_t> m_starts;
    std::vector<uint32_t> m_corners;
};

/// The corner `steps` further round the same triangle.
constexpr uint32_t cornerAfter(uint32_t corner, uint32_t steps = 1) {
    return corner - corner % 3 + (corner + steps) % 3;
}

} // namespace spolvero
