#include "camera/black_box_projection.h"

#include "camera/newton.h"

#include <algorithm>
#include <array>

namespace spolvero {
namespace {

using std::numbers::pi;

class BlackBoxProjection final : public Projection {
public:
    BlackBoxProjection(std::function<dvec2(dvec3)> landing, double limit)
        : m_landing(std::move(landing)), m_thetaLimit(limit) {
        // A sunflower spiral covers the cone evenly.
        constexpr int seedCount = 1500;
        for (int i = 0; i < seedCount; ++i) {
            const double theta = 2 * std::asin(std::sin(limit / 2) * std::sqrt((i + 0.5) / seedCount));
            const double azimuth = i * pi * (3 - std::sqrt(5.0));
            const dvec3 direction = directionOfBearing(theta * dvec2(std::cos(azimuth), std::sin(azimuth)));
            if (const dvec2 point = project(direction); point.x != nowhere)
                m_seeds.push_back({point, direction});
        }
        std::ranges::sort(m_seeds, {}, heightOf);
        m_period = findPeriod();
    }

    double thetaLimit() const override { return m_thetaLimit; }
    double period() const override { return m_period; }

    dvec2 project(dvec3 point) const override {
        const dvec2 landed = m_landing(confinedToCone(point, m_thetaLimit));
        return std::isfinite(landed.x + landed.y) ? landed : dvec2(nowhere);
    }

    std::optional<dvec3> unproject(dvec2 planePoint) const override {
        // The nearest seed may lie across a jump.
        for (const auto& [distance, seed] : nearestSeeds(planePoint))
            if (const auto direction = seed ? solveFrom(seed->direction, planePoint) : std::nullopt)
                return direction;
        return std::nullopt;
    }

private:
    struct Seed {
        dvec2 planePoint;
        dvec3 direction;
    };
    using NearSeeds = std::array<std::pair<double, const Seed*>, 3>;

    static double heightOf(const Seed& seed) { return seed.planePoint.y; }

    NearSeeds nearestSeeds(dvec2 point) const {
        NearSeeds nearest;
        nearest.fill({std::numeric_limits<double>::max(), nullptr});
        const ptrdiff_t middle = std::ranges::lower_bound(m_seeds, point.y, {}, heightOf) - m_seeds.begin();
        for (const int way : {1, -1}) {
            for (ptrdiff_t i = way > 0 ? middle : middle - 1; i >= 0 && i < std::ssize(m_seeds); i += way) {
                const dvec2 offset = m_seeds[i].planePoint - point;
                if (offset.y * offset.y > nearest.back().first)
                    break;
                if (glm::dot(offset, offset) < nearest.back().first) {
                    nearest.back() = {glm::dot(offset, offset), &m_seeds[i]};
                    std::ranges::sort(nearest);
                }
            }
        }
        return nearest;
    }

    std::optional<dvec3> solveFrom(dvec3 start, dvec2 target) const {
        const glm::dmat2x3 tangents = tangentsOf(start);
        const auto miss = [&](dvec2 at) {
            const dvec2 offset = project(start + tangents * at) - target;
            return m_period > 0 ? dvec2(std::remainder(offset.x, m_period), offset.y) : offset;
        };
        const auto found = solveByNewton(miss, dvec2(0), dvec2(0), 0.5, 1e-7);
        if (!found || thetaOf(start + tangents * *found) > m_thetaLimit)
            return std::nullopt;
        return glm::normalize(start + tangents * *found);
    }

    /// The largest step that the landing point takes as the direction goes round a circle of latitude.
    dvec2 jumpAlong(double latitude) const {
        const auto at = [&](double longitude) { return project({std::sin(longitude), latitude, std::cos(longitude)}); };
        dvec2 jump(0);
        double start = 0.1;
        double span = 2 * pi;
        for (int round = 0; round < 6; ++round) {
            constexpr int steps = 32;
            const double first = start;
            span /= steps;
            jump = dvec2(0);
            for (int i = 0; i < steps; ++i) {
                const dvec2 step = at(first + (i + 1) * span) - at(first + i * span);
                if (glm::length(step) > glm::length(jump)) {
                    jump = step;
                    start = first + i * span;
                }
            }
        }
        return glm::abs(jump);
    }

    double findPeriod() const {
        if (m_thetaLimit < pi)
            return 0;
        const double period = jumpAlong(0).x;
        for (const double latitude : {-0.5, 0.5})
            if (glm::distance(jumpAlong(latitude), dvec2(period, 0)) > 0.01 || period < 1)
                return 0;
        return period;
    }

    std::function<dvec2(dvec3)> m_landing;
    double m_thetaLimit;
    double m_period = 0;
    std::vector<Seed> m_seeds; ///< From the top down.
};

} // namespace

SharedProjection blackBoxProjection(std::function<dvec2(dvec3)> landing, double thetaLimit) {
    return std::make_shared<BlackBoxProjection>(std::move(landing), thetaLimit);
}

} // namespace spolvero
