#pragma once

#include <cstdint>
#include <random>

namespace spolvero {

/// Seeded numbers that are the same on any machine, which those of the standard distributions are not.
class Chance {
public:
    explicit Chance(uint32_t seed) : m_engine(seed) {}

    /// From `least` up to `most`.
    float operator()(float least = 0, float most = 1) {
        return least + (most - least) * static_cast<float>(m_engine() >> 8) / (1 << 24);
    }

private:
    std::mt19937 m_engine;
};

} // namespace spolvero
