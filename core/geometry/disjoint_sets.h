#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace spolvero {

/// Each set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parents(count) { std::ranges::iota(m_parents, 0U); }

    uint32_t find(uint32_t member) {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(uint32_t a, uint32_t b) {
        a = find(a);
        b = find(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<uint32_t> m_parents;
};

} // namespace spolvero
