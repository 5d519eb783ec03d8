#include "geometry/welding.h"

#include <bit>
#include <numeric>

namespace spolvero {

std::vector<uint32_t> firstEqual(const std::vector<vec3>& positions) {
    constexpr uint32_t vacant = ~0U;
    std::vector<uint32_t> table(std::bit_ceil(2 * positions.size() + 1), vacant);
    std::vector<uint32_t> first(positions.size());
    for (uint32_t index = 0; index < positions.size(); ++index) {
        size_t slot = hashWith(0, positions[index]) & (table.size() - 1);
        while (table[slot] != vacant && positions[table[slot]] != positions[index])
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == vacant)
            table[slot] = index;
        first[index] = table[slot];
    }
    return first;
}

CornersByVertex::CornersByVertex(std::span<const uint32_t> vertices, size_t vertexCount)
    : m_starts(vertexCount + 1), m_corners(vertices.size()) {
    for (const uint32_t vertex : vertices)
        ++m_starts[vertex];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (size_t corner = vertices.size(); corner-- > 0;)
        m_corners[--m_starts[vertices[corner]]] = corner;
}

} // namespace spolvero
