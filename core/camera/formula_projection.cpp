#include "camera/lens_formula.h"
#include "camera/newton.h"
#include "camera/projection.h"

#include <algorithm>

namespace spolvero {
namespace {

using std::numbers::pi;

class FormulaProjection : public Projection {
public:
    FormulaProjection(LensDescription lens, double thetaLimit) : m_lens(std::move(lens)), m_thetaLimit(thetaLimit) {}

    dvec2 project(dvec3 point) const override { return planePointByFormula(m_lens, point); }
    double thetaLimit() const override { return m_thetaLimit; }

protected:
    std::optional<dvec3> ifWithinLimit(dvec3 direction) const {
        return direction.z >= m_cosineOfLimit ? std::optional(direction) : std::nullopt;
    }

private:
    LensDescription m_lens;
    double m_thetaLimit;
    double m_cosineOfLimit = std::cos(m_thetaLimit);
};

class OrthographicProjection final : public FormulaProjection {
public:
    using FormulaProjection::FormulaProjection;
    std::optional<dvec3> unproject(dvec2 planePoint) const override { return dvec3(planePoint, 0); }
};

class PinholeProjection final : public FormulaProjection {
public:
    using FormulaProjection::FormulaProjection;
    dvec2 project(dvec3 point) const override { return dvec2(point) / point.z; }
    std::optional<dvec3> unproject(dvec2 planePoint) const override {
        return ifWithinLimit(glm::normalize(dvec3(planePoint, 1)));
    }
};

class EquirectangularProjection final : public FormulaProjection {
public:
    using FormulaProjection::FormulaProjection;
    double period() const override { return 2 * pi; }
    std::optional<dvec3> unproject(dvec2 angles) const override {
        constexpr double rounding = 1e-12;
        if (std::abs(angles.x) > pi + rounding || std::abs(angles.y) > pi / 2 + rounding)
            return std::nullopt;
        const double level = std::cos(angles.y);
        return ifWithinLimit({level * std::sin(angles.x), std::sin(angles.y), level * std::cos(angles.x)});
    }
};

constexpr int profileSteps = 128;
constexpr int spokeCount = 16;

dvec2 spoke(int index) {
    const double azimuth = 2 * pi * index / spokeCount;
    return {std::cos(azimuth), std::sin(azimuth)};
}

/// A lens that is nearly symmetric about its axis, inverted by Newton's method.
class RoundProjection final : public FormulaProjection {
public:
    RoundProjection(const LensDescription& lens, double limit) : FormulaProjection(lens, limit) {
        for (int step = 0; step <= profileSteps; ++step) {
            const dvec2 bearing(limit * step / profileSteps, 0);
            m_radii.push_back((landing(bearing).x - landing(-bearing).x) / 2);
        }
        for (int i = 0; i < spokeCount; ++i)
            m_reach = std::max(m_reach, 1.05 * glm::length(landing(limit * spoke(i))));
    }

    std::optional<dvec3> unproject(dvec2 planePoint) const override {
        const double radius = glm::length(planePoint);
        if (radius == 0)
            return dvec3(0, 0, 1);
        if (!(radius <= m_reach))
            return std::nullopt;
        const auto above = std::upper_bound(m_radii.begin() + 1, m_radii.end() - 1, radius);
        const double step = (above - m_radii.begin()) - (*above - radius) / (*above - above[-1]);
        const dvec2 guess = planePoint * (thetaLimit() * step / profileSteps / radius);
        const auto bearing =
            solveByNewton([this](dvec2 at) { return landing(at); }, planePoint, guess, thetaLimit(), 1e-9);
        return bearing ? std::optional(directionOfBearing(*bearing)) : std::nullopt;
    }

private:
    dvec2 landing(dvec2 bearing) const { return project(directionOfBearing(bearing)); }

    std::vector<double> m_radii; ///< At even steps of theta.
    double m_reach = 0;
};

template <class Radius>
double risingRange(const Radius& radiusAt, double range) {
    // The second round looks more closely at the two steps that held the turn.
    double low = 0;
    for (int round = 0; round < 2; ++round) {
        const double step = (range - low) / profileSteps;
        double last = -1;
        int i = 0;
        for (; i < profileSteps; ++i) {
            const double radius = radiusAt(low + i * step);
            if (!(radius > last))
                break;
            last = radius;
        }
        if (i == profileSteps)
            break;
        range = low + i * step;
        low += std::max(i - 2, 0) * step;
    }
    return range;
}

} // namespace

double unfoldedRange(const std::function<dvec2(dvec3)>& landing, double range) {
    const dvec2 centre = landing({0, 0, 1});
    for (int i = 0; i < spokeCount; ++i) {
        const dvec2 outwards = spoke(i);
        range = risingRange(
            [&](double theta) {
                const dvec2 point = landing(directionOfBearing(theta * outwards));
                // The edge of a table is no fold.
                return point.x == nowhere ? theta - nowhere : glm::dot(outwards, point - centre);
            },
            range);
    }
    return range;
}

SharedProjection formulaProjection(const LensDescription& lens) {
    double range = std::min(formulaRange(lens.model), lens.maxTheta);
    if (lens.model == LensModel::Orthographic)
        return std::make_shared<OrthographicProjection>(lens, pi);
    if (lens.model == LensModel::Equirectangular)
        return std::make_shared<EquirectangularProjection>(lens, range);
    if (lens.model == LensModel::Perspective && isUndistorted(lens.distortion))
        return std::make_shared<PinholeProjection>(lens, usableRange * range);
    range = unfoldedRange([&](dvec3 point) { return planePointByFormula(lens, point); }, range);
    if (range < 0.01 * std::min(lens.maxTheta, 1.0))
        return nullptr;
    return std::make_shared<RoundProjection>(lens, usableRange * range);
}

} // namespace spolvero
