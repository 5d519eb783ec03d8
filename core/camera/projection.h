#pragma once

#include "camera/lens_description.h"

#include <cmath>
#include <functional>
#include <glm/mat2x3.hpp>

namespace spolvero {

/// The part of a lens before its sensor: from directions to the image plane. Its functions mean what Lens's do.
class Projection {
public:
    virtual ~Projection() = default;

    virtual dvec2 project(dvec3 point) const = 0;
    virtual std::optional<dvec3> unproject(dvec2 planePoint) const = 0;
    virtual double thetaLimit() const = 0;
    /// The width on the plane after which x starts again, or 0.
    virtual double period() const { return 0; }
};

using SharedProjection = std::shared_ptr<const Projection>;

/// The share of its range that a lens uses. Near a fold, many directions crowd into one pixel.
constexpr double usableRange = 0.985;

/// Null when the formula folds at once.
SharedProjection formulaProjection(const LensDescription& lens);
/// Its theta limit is 0 unless the user has chosen the plug-in.
SharedProjection plugInProjection(const LensDescription& lens);
/// Null when the table is missing or holds nothing.
SharedProjection stMapProjection(const LensDescription& lens);
SharedProjection directionTableProjection(const LensDescription& lens);

/// Where a black box puts a direction for which it has no answer: far outside any frame.
constexpr double nowhere = -1e6;

/// The angle, at most `range`, up to which `landing` keeps moving away from where the axis lands, on every side.
double unfoldedRange(const std::function<dvec2(dvec3)>& landing, double range);

inline double thetaOf(dvec3 point) {
    return std::atan2(glm::length(dvec2(point)), point.z);
}

/// A bearing is a direction as a point of the plane: theta away from the origin, towards the direction's x and y.
inline dvec3 directionOfBearing(dvec2 bearing) {
    const double theta = glm::length(bearing);
    return {theta > 0 ? bearing * (std::sin(theta) / theta) : bearing, std::cos(theta)};
}

/// Two unit vectors at right angles to a unit direction and to each other.
inline glm::dmat2x3 tangentsOf(dvec3 direction) {
    const dvec3 first =
        glm::normalize(glm::cross(std::abs(direction.y) < 0.9 ? dvec3(0, 1, 0) : dvec3(1, 0, 0), direction));
    return {first, glm::cross(direction, first)};
}

/// The nearest unit direction within `theta` of the axis. The axis itself for zero and NaN.
inline dvec3 confinedToCone(dvec3 point, double theta) {
    const double length = glm::length(point);
    if (!std::isnormal(length))
        return {0, 0, 1};
    if (point.z >= length * std::cos(theta))
        return point / length;
    const double offAxis = glm::length(dvec2(point));
    return directionOfBearing(theta * (offAxis > 0 ? dvec2(point) / offAxis : dvec2(1, 0)));
}

} // namespace spolvero
