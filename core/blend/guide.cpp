#include "blend/guide.h"

#include "image/image_operations.h"

namespace spolvero {
namespace {

constexpr int smallestSide = 16;
constexpr int largestSide = 768;

/// Weighted sums of scattered values.
class Grid {
public:
    explicit Grid(ivec2 size)
        : m_size(size), m_sums(static_cast<size_t>(size.x) * size.y, vec4(0)), m_weights(m_sums.size()) {}

    void add(vec2 share, vec4 value) {
        forEachNear(share * vec2(m_size), [&](size_t cell, float weight) {
            m_sums[cell] += value * weight;
            m_weights[cell] += weight;
        });
    }

    /// Makes the empty cells at which `isZero` holds count as zero, instead of as gaps.
    template <class Test>
    void zeroGaps(const Test& isZero) {
        for (size_t cell = 0; cell < m_weights.size(); ++cell) {
            if (m_weights[cell] == 0 && isZero((vec2(cell % m_size.x, cell / m_size.x) + 0.5F) / vec2(m_size)))
                m_weights[cell] = 1;
        }
    }

    /// The means, with the gaps closed from ever coarser grids.
    std::vector<vec4> filled() && {
        constexpr float enough = 0.25F;
        Grid coarser((m_size + 1) / 2);
        std::vector<vec4> around{vec4(0)};
        if (m_sums.size() > 1) {
            for (size_t cell = 0; cell < m_sums.size(); ++cell) {
                const size_t parent = cell / m_size.x / 2 * coarser.m_size.x + cell % m_size.x / 2;
                coarser.m_sums[parent] += m_sums[cell];
                coarser.m_weights[parent] += m_weights[cell];
            }
            around = Grid(coarser).filled();
        }
        for (size_t cell = 0; cell < m_sums.size(); ++cell) {
            if (const float lacking = enough - m_weights[cell]; lacking > 0) {
                const vec2 inCoarser = (vec2(cell % m_size.x, cell / m_size.x) + 0.5F) / 2.0F;
                coarser.forEachNear(
                    inCoarser, [&](size_t near, float weight) { m_sums[cell] += around[near] * (weight * lacking); });
            }
            m_sums[cell] /= std::max(m_weights[cell], enough);
        }
        return std::move(m_sums);
    }

private:
    template <class Visit>
    void forEachNear(vec2 at, const Visit& visit) const {
        const vec2 first = glm::floor(at - 0.5F);
        const std::array shares{first + 1.5F - at, at - 0.5F - first};
        for (int k = 0; k < 4; ++k) {
            const ivec2 cell = glm::clamp(ivec2(first) + ivec2(k & 1, k >> 1), ivec2(0), m_size - 1);
            visit(cell.y * m_size.x + cell.x, shares[k & 1].x * shares[k >> 1].y);
        }
    }

    ivec2 m_size;
    std::vector<vec4> m_sums;
    std::vector<float> m_weights;
};

} // namespace

PhotoGuide::PhotoGuide(const Survey& survey, const BlendPlan& plan, size_t photo, ivec2 frameSize) {
    const float pixelsApart = survey.samples().spacing / std::max(survey.pixelSize(photo), 1e-30F);
    const float side = static_cast<float>(std::max(frameSize.x, frameSize.y)) / pixelsApart;
    m_size = fitWithin(frameSize, static_cast<int>(glm::clamp<float>(side, smallestSide, largestSide)));
    m_cellsPerPixel = vec2(m_size) / vec2(frameSize);
    Grid grid(m_size);
    for (size_t i = survey.firstOf(photo); i < survey.endOf(photo); ++i)
        grid.add(vec2(survey.observations()[i].place) / 65535.0F, plan.guidance[i]);
    // Or the photo would get the weight of the places where it leads just where it is worst.
    grid.zeroGaps([&](vec2 place) { return survey.isOutranked(photo, place); });
    m_pixels = std::move(grid).filled();

    const int stride = m_size.x + 1;
    m_leadingSums.resize(static_cast<size_t>(stride) * (m_size.y + 1));
    for (int y = 0; y < m_size.y; ++y) {
        uint32_t inRow = 0;
        for (int x = 0; x < m_size.x; ++x) {
            inRow += m_pixels[y * m_size.x + x].w > BlendPlan::leadingWeight;
            m_leadingSums[(y + 1) * stride + x + 1] = m_leadingSums[y * stride + x + 1] + inRow;
        }
    }
}

std::vector<uint8_t> PhotoGuide::leadingCells() const {
    std::vector<uint8_t> cells;
    cells.reserve(m_pixels.size());
    for (ivec2 cell(0); cell.y < m_size.y; ++cell.y) {
        for (cell.x = 0; cell.x < m_size.x; ++cell.x) {
            const vec2 middle = (vec2(cell) + 0.5F) / m_cellsPerPixel;
            // A panorama's guide is filtered across its wrap.
            const bool isAtSide = cell.x == 0 || cell.x == m_size.x - 1;
            cells.push_back(isAtSide || leadsWithin({middle, middle}) ? 255 : 0);
        }
    }
    return cells;
}

bool PhotoGuide::leadsWithin(const Box2& area) const {
    if (area.empty())
        return false;
    // With the cells that filtering reaches.
    const ivec2 first = glm::clamp(area.low * m_cellsPerPixel - 1.0F, vec2(0), vec2(m_size));
    const ivec2 end = glm::clamp(area.high * m_cellsPerPixel + 2.0F, vec2(0), vec2(m_size));
    const auto sumAt = [&](int x, int y) { return m_leadingSums[y * (m_size.x + 1) + x]; };
    return sumAt(end.x, end.y) + sumAt(first.x, first.y) != sumAt(first.x, end.y) + sumAt(end.x, first.y);
}

} // namespace spolvero
