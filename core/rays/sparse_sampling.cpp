#include "rays/sparse_sampling.h"

#include "geometry/texel_map.h"

#include <algorithm>

namespace spolvero {
namespace {

// Each is allowed across one texel, and divided by a cell's side, since wide errors show more.
constexpr float normalTolerance = 1;
constexpr float valueTolerance = 0.5F;
/// As a share of a cell's diagonal on the surface.
constexpr float positionTolerance = 0.12F;

/// Holds the texels from its first corner to its last, so neighbours share their borders.
struct Cell {
    ivec2 first;
    ivec2 last;

    Cell(ivec2 corner, int side) : first(corner), last(glm::min(corner + side, pageSide - 1)) {}

    std::array<int, 4> corners() const {
        return {first.y * pageSide + first.x, first.y * pageSide + last.x, last.y * pageSide + first.x,
                last.y * pageSide + last.x};
    }

    /// Gives each texel with the weights of the corners there, until `visit` returns false.
    template <class Visit>
    bool allTexels(const Visit& visit) const {
        const vec2 step = 1.0F / vec2(glm::max(last - first, 1));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const vec2 far = vec2(ivec2(x, y) - first) * step;
                const vec2 near = 1.0F - far;
                if (!visit(y * pageSide + x, vec4(near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y)))
                    return false;
            }
        }
        return true;
    }
};

class Sampler {
public:
    Sampler(const std::vector<ShadedPoint>& points, const PointMeasure& measure)
        : m_points(points), m_measure(measure), m_values(texelsPerPage), m_isMeasured(texelsPerPage) {}

    std::vector<float> sample(Sparseness sparseness) && {
        std::vector<Cell> cells;
        addCells({0, 0}, pageSide, sparseness.widestGap, cells);
        for (int side = sparseness.widestGap; side > 1; side /= 2)
            cells = settle(cells, side, sparseness.leniency / static_cast<float>(side));
        measureCorners(cells);
        return std::move(m_values);
    }

private:
    bool hasSurface(int texel) const { return m_points[texel].normal != vec3(0); }

    /// In an order that keeps neighbours together.
    void addCells(ivec2 corner, int side, int wantedSide, std::vector<Cell>& cells) const {
        if (side > wantedSide) {
            for (const ivec2 quarter : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)})
                addCells(corner + quarter * side / 2, side / 2, wantedSide, cells);
        } else if (!Cell(corner, side).allTexels([&](int texel, vec4) { return !hasSurface(texel); })) {
            cells.emplace_back(corner, side);
        }
    }

    /// Fills the cells that can be interpolated, and returns the quarters of the others.
    std::vector<Cell> settle(const std::vector<Cell>& cells, int side, float leniency) {
        std::vector<uint8_t> isEven(cells.size());
        std::vector<Cell> even;
        for (size_t i = 0; i < cells.size(); ++i) {
            isEven[i] = liesEvenly(cells[i], normalTolerance * leniency);
            if (isEven[i])
                even.push_back(cells[i]);
        }
        measureCorners(even);
        std::vector<Cell> quarters;
        for (size_t i = 0; i < cells.size(); ++i) {
            if (!isEven[i] || !interpolate(cells[i], valueTolerance * leniency))
                addCells(cells[i].first, side, side / 2, quarters);
        }
        return quarters;
    }

    bool liesEvenly(const Cell& cell, float tolerance) const {
        glm::mat4x3 positions;
        glm::mat4x3 normals;
        for (int k = 0; const int corner : cell.corners()) {
            positions[k] = m_points[corner].position;
            normals[k++] = m_points[corner].normal;
        }
        const float slack = positionTolerance * glm::distance(positions[0], positions[3]);
        return cell.allTexels([&](int texel, vec4 weights) {
            const vec3 away = positions * weights - m_points[texel].position;
            const vec3 turn = normals * weights - m_points[texel].normal;
            return hasSurface(texel) && glm::dot(away, away) <= slack * slack &&
                   glm::dot(turn, turn) <= tolerance * tolerance;
        });
    }

    bool interpolate(const Cell& cell, float tolerance) {
        const auto [a, b, c, d] = cell.corners();
        const vec4 values(m_values[a], m_values[b], m_values[c], m_values[d]);
        const auto [least, most] = std::minmax({values.x, values.y, values.z, values.w});
        return most - least <= tolerance && cell.allTexels([&](int texel, vec4 weights) {
            if (!m_isMeasured[texel])
                m_values[texel] = glm::dot(values, weights);
            return true;
        });
    }

    void measureCorners(const std::vector<Cell>& cells) {
        std::vector<int> texels;
        std::vector<ShadedPoint> points;
        for (const Cell& cell : cells) {
            for (const int corner : cell.corners()) {
                if (m_isMeasured[corner] || !hasSurface(corner))
                    continue;
                m_isMeasured[corner] = 1;
                texels.push_back(corner);
                points.push_back(m_points[corner]);
            }
        }
        std::vector<float> values(points.size());
        m_measure(points, values);
        for (size_t i = 0; i < texels.size(); ++i)
            m_values[texels[i]] = values[i];
    }

    const std::vector<ShadedPoint>& m_points;
    const PointMeasure& m_measure;
    std::vector<float> m_values;
    std::vector<uint8_t> m_isMeasured;
};

} // namespace

std::vector<float> sampledSparsely(const std::vector<ShadedPoint>& points, const PointMeasure& measure,
                                   Sparseness sparseness) {
    return Sampler(points, measure).sample(sparseness);
}

} // namespace spolvero
