#include "tools/membrane.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr size_t fewestSweeps = 24;
constexpr size_t mostSweeps = 120;
constexpr size_t updatesPerGrid = 4'000'000;
constexpr float overRelaxation = 1.8F;

Membrane halved(const Membrane& fine) {
    Membrane coarse((fine.size + 1) / 2);
    for (int y = 0; y < fine.size.y; ++y) {
        for (int x = 0; x < fine.size.x; ++x) {
            if (!fine.pinned[y * fine.size.x + x])
                continue;
            const int at = y / 2 * coarse.size.x + x / 2;
            const auto count = static_cast<float>(++coarse.pinned[at]);
            coarse.values[at] += (fine.values[y * fine.size.x + x] - coarse.values[at]) / count;
        }
    }
    return coarse;
}

} // namespace

// Sweeps only settle what is near, so each grid starts from the answer on one half its size.
void Membrane::relax() {
    if (values.size() <= 1)
        return;
    Membrane coarse = halved(*this);
    coarse.relax();
    const size_t sweeps = std::clamp(updatesPerGrid / values.size(), fewestSweeps, mostSweeps);
    for (size_t sweep = 0; sweep <= sweeps; ++sweep) {
        for (int y = 0; y < size.y; ++y) {
            vec4* row = &values[static_cast<size_t>(y) * size.x];
            const vec4* above = y > 0 ? row - size.x : row;
            const vec4* below = y + 1 < size.y ? row + size.x : row;
            for (int x = 0; x < size.x; ++x) {
                if (pinned[y * size.x + x])
                    continue;
                const vec4 mean =
                    (row[std::max(x - 1, 0)] + row[std::min(x + 1, size.x - 1)] + above[x] + below[x]) / 4.0F;
                row[x] =
                    sweep == 0 ? coarse.values[y / 2 * coarse.size.x + x / 2] : glm::mix(row[x], mean, overRelaxation);
            }
        }
    }
}

} // namespace spolvero
