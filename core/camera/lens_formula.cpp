#include "camera/lens_formula.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace spolvero {
namespace {

using std::numbers::pi;

double term(std::span<const double> coefficients, size_t index) {
    return index < coefficients.size() ? coefficients[index] : 0;
}

/// 1 + k1 x + k2 x^2...
double series(std::span<const double> coefficients, double x) {
    return 1 + x * polynomial(coefficients, x);
}

double ocamCalibRadius(std::span<const double> inverse, double theta) {
    // The fitted polynomial misses zero on the axis by a fraction of a pixel, which would tear a hole there.
    constexpr double mendedAngle = 0.02;
    const double radius = polynomial(inverse, theta - pi / 2);
    return theta < mendedAngle ? radius - polynomial(inverse, -pi / 2) * (1 - theta / mendedAngle) : radius;
}

/// The distance from the plane's origin, for a point `n` off the axis and `z` along it.
double radius(const LensDescription& lens, double n, double z) {
    const std::vector<double>& p = lens.parameters;
    const auto theta = [&] { return std::atan2(n, z); };
    const auto distance = [&] { return std::sqrt(n * n + z * z); };
    switch (lens.model) {
    case LensModel::Equidistant: {
        const double angle = theta();
        return angle * series(p, angle * angle);
    }
    case LensModel::Equisolid:
        return 2 * std::sin(theta() / 2);
    case LensModel::Stereographic:
        return 2 * n / (distance() + z);
    case LensModel::FieldOfView:
        return p[0] == 0 ? n / z : std::atan2(2 * n * std::tan(p[0] / 2), z) / p[0];
    case LensModel::Division:
        return 2 * n / (z + std::sqrt(z * z - 4 * p[0] * n * n));
    case LensModel::Unified:
        return n / (z + p[0] * distance());
    case LensModel::ExtendedUnified:
        return n / (p[0] * std::sqrt(p[1] * n * n + z * z) + (1 - p[0]) * z);
    case LensModel::DoubleSphere: {
        const double shifted = z + p[0] * distance();
        return n / (p[1] * std::sqrt(n * n + shifted * shifted) + (1 - p[1]) * shifted);
    }
    case LensModel::OCamCalib:
        return ocamCalibRadius(p, theta());
    default:
        return n / z;
    }
}

dvec2 tilted(dvec2 point, double aboutX, double aboutY) {
    const double cosX = std::cos(aboutX), sinX = std::sin(aboutX), cosY = std::cos(aboutY), sinY = std::sin(aboutY);
    const double depth = sinY * point.x - cosY * sinX * point.y + cosY * cosX;
    return dvec2(cosX * point.x, cosY * point.y - sinX * sinY * point.x) / depth;
}

dvec2 distorted(const Distortion& distortion, dvec2 point) {
    const double r2 = glm::dot(point, point);
    dvec2 result = point * (series(distortion.radial, r2) / series(distortion.divisor, r2));
    if (const std::span p = distortion.tangential; !p.empty()) {
        const dvec2 decentring(term(p, 1), p[0]);
        const double gain = p.size() > 2 ? series(p.subspan(2), r2) : 1;
        result += gain * (r2 * decentring + 2 * glm::dot(decentring, point) * point);
    }
    if (const std::span s = distortion.prism; !s.empty())
        result += r2 * dvec2(s[0] + term(s, 1) * r2, term(s, 2) + term(s, 3) * r2);
    if (!distortion.tilt.empty())
        result = tilted(result, distortion.tilt[0], term(distortion.tilt, 1));
    return result;
}

} // namespace

double polynomial(std::span<const double> coefficients, double x) {
    double sum = 0;
    for (size_t i = coefficients.size(); i-- > 0;)
        sum = sum * x + coefficients[i];
    return sum;
}

dvec2 planePointByFormula(const LensDescription& lens, dvec3 point) {
    if (lens.model == LensModel::Orthographic)
        return point;
    if (lens.model == LensModel::Equirectangular)
        return {std::atan2(point.x, point.z), std::atan2(point.y, glm::length(dvec2(point.x, point.z)))};
    const double offAxis = glm::length(dvec2(point));
    if (offAxis == 0)
        return dvec2(0);
    return distorted(lens.distortion, dvec2(point) * (radius(lens, offAxis, point.z) / offAxis));
}

double formulaRange(LensModel model) {
    return model == LensModel::Perspective || model == LensModel::FieldOfView ? pi / 2 : pi;
}

size_t leastParameterCount(LensModel model) {
    switch (model) {
    case LensModel::FieldOfView:
    case LensModel::Division:
    case LensModel::Unified:
        return 1;
    case LensModel::ExtendedUnified:
    case LensModel::DoubleSphere:
    case LensModel::OCamCalib:
        return 2;
    case LensModel::StMap:
        return 4;
    default:
        return 0;
    }
}

bool hasFormula(LensModel model) {
    return model != LensModel::PlugIn && model != LensModel::DirectionTable && model != LensModel::StMap;
}

bool isUndistorted(const Distortion& d) {
    return std::ranges::all_of(std::array{&d.radial, &d.divisor, &d.tangential, &d.prism, &d.tilt},
                               [](const auto* terms) { return std::ranges::count(*terms, 0.0) == std::ssize(*terms); });
}

} // namespace spolvero
