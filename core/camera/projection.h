#pragma once

#include "camera/lens_description.h"

#include <cmath>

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

/// For every model that has a formula.
SharedProjection formulaProjection(const LensDescription& description);

inline double thetaOf(dvec3 point) {
    return std::atan2(glm::length(dvec2(point)), point.z);
}

/// A bearing is a direction as a point of the plane: theta away from the origin, towards the direction's x and y.
inline dvec3 directionOfBearing(dvec2 bearing) {
    const double theta = glm::length(bearing);
    return {theta > 0 ? bearing * (std::sin(theta) / theta) : bearing, std::cos(theta)};
}

inline dvec2 bearingOf(dvec3 point) {
    const double offAxis = glm::length(dvec2(point));
    return thetaOf(point) * (offAxis > 0 ? dvec2(point) / offAxis : dvec2(1, 0));
}

} // namespace spolvero
