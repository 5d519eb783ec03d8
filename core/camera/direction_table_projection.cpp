#include "camera/lens_table.h"
#include "camera/newton.h"
#include "camera/projection.h"

namespace spolvero {
namespace {

using std::numbers::pi;

/// The table leads from the plane to directions, so here it is projecting that needs Newton's method.
class DirectionTableProjection final : public Projection {
public:
    explicit DirectionTableProjection(const LensDescription& lens) : m_table(lens.table) {
        m_wraps = edgesMeet();
        constexpr int steps = 128;
        std::vector<std::pair<dvec2, dvec3>> samples;
        for (int y = 0; y <= steps; ++y) {
            for (int x = 0; x <= steps; ++x) {
                const dvec2 position = dvec2(x, y) / double{steps};
                if (const auto direction = directionAt(position)) {
                    samples.emplace_back(position, *direction);
                    m_bounds.add(*direction);
                    m_thetaLimit = std::max(m_thetaLimit, thetaOf(*direction));
                }
            }
        }
        if (m_thetaLimit > usableRange * pi)
            m_thetaLimit = pi;
        if (lens.maxTheta < m_thetaLimit)
            m_thetaLimit = usableRange * lens.maxTheta;
        m_cellsPerUnit = (cellsPerSide - 3.0) / glm::max(m_bounds.size(), 1e-9);
        for (const auto& [position, direction] : samples)
            offerSeed(position, direction);
    }

    double thetaLimit() const override { return m_thetaLimit; }
    double period() const override { return m_wraps ? 1 : 0; }

    dvec2 project(dvec3 point) const override {
        const dvec3 wanted = confinedToCone(point, pi);
        const Seed& seed = m_seeds[indexOf(ivec3(glm::clamp(inCells(wanted), 0.0, cellsPerSide - 1.0)))];
        const glm::dmat2x3 tangents = tangentsOf(wanted);
        const auto miss = [&](dvec2 position) {
            const auto direction = lookUp(*m_table, wrapped(position));
            return direction && glm::dot(*direction, wanted) > 0 ? *direction * tangents : dvec2(nowhere);
        };
        const auto found = solveByNewton(miss, dvec2(0), seed.position, 4, 1e-7);
        return found ? wrapped(*found) : dvec2(nowhere);
    }

    std::optional<dvec3> unproject(dvec2 planePoint) const override {
        const auto direction = directionAt(planePoint);
        return direction && thetaOf(*direction) <= m_thetaLimit ? direction : std::nullopt;
    }

private:
    using ivec3 = glm::ivec3;
    static constexpr int cellsPerSide = 48;

    /// For a cell of a grid over the directions: the table's sample nearest to its centre.
    struct Seed {
        vec2 position{0.5};
        float distance = std::numeric_limits<float>::max();
    };

    static size_t indexOf(ivec3 cell) { return (cell.z * cellsPerSide + cell.y) * cellsPerSide + cell.x; }
    dvec3 inCells(dvec3 direction) const { return (direction - m_bounds.low) * m_cellsPerUnit + 1.5; }
    dvec2 wrapped(dvec2 position) const { return {m_wraps ? glm::fract(position.x) : position.x, position.y}; }

    std::optional<dvec3> directionAt(dvec2 position) const {
        const auto value = lookUp(*m_table, position);
        return value && std::isnormal(glm::length(*value)) ? std::optional(glm::normalize(*value)) : std::nullopt;
    }

    bool edgesMeet() const {
        for (const double y : {0.3, 0.5, 0.7}) {
            const auto left = directionAt({0, y});
            const auto right = directionAt({1, y});
            if (!left || !right || glm::distance(*left, *right) > 1.0 / m_table->size().x)
                return false;
        }
        return true;
    }

    void offerSeed(dvec2 position, dvec3 direction) {
        const dvec3 at = inCells(direction);
        for (int neighbour = 0; neighbour < 27; ++neighbour) {
            const ivec3 cell = ivec3(at) + ivec3(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1;
            const auto distance = static_cast<float>(glm::length((at - dvec3(cell) - 0.5) / m_cellsPerUnit));
            if (Seed& seed = m_seeds[indexOf(cell)]; distance < seed.distance)
                seed = {position, distance};
        }
    }

    SharedImage m_table;
    bool m_wraps = false;
    double m_thetaLimit = 0;
    Box<dvec3> m_bounds;
    dvec3 m_cellsPerUnit{0};
    std::vector<Seed> m_seeds = std::vector<Seed>(cellsPerSide * cellsPerSide * cellsPerSide);
};

} // namespace

SharedProjection directionTableProjection(const LensDescription& lens) {
    if (!isLensTable(lens.table))
        return nullptr;
    const auto projection = std::make_shared<DirectionTableProjection>(lens);
    return projection->thetaLimit() > 0 ? projection : nullptr;
}

} // namespace spolvero
