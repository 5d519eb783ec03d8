#pragma once

#include "base/vectors.h"

#include <memory>
#include <optional>

namespace spolvero {

struct LensDescription;

/// Maps camera space (x right, y down, z forward) to pixels, whose origin is the image's top left corner: the first
/// pixel's centre is (0.5, 0.5). Theta is the angle off +z, in radians. Immutable, and safe on any thread.
///
/// Shaders know no formula: they read a table sampled from `project`.
class Lens {
public:
    virtual ~Lens() = default;

    /// What `makeLens` needs to build this lens again.
    virtual const LensDescription& description() const = 0;

    virtual ivec2 size() const = 0;
    /// Only for points within the theta limit. The result may lie outside the frame.
    virtual dvec2 project(dvec3 point) const = 0;
    /// The unit direction that lands on a pixel, if one within the theta limit does.
    /// An orthographic lens gives the point at z = 0 instead.
    virtual std::optional<dvec3> unproject(dvec2 pixel) const = 0;
    /// At most pi. Of no meaning for an orthographic lens.
    virtual double thetaLimit() const = 0;

    virtual bool isOrthographic() const { return false; }
    /// Whether straight lines stay straight, as in an undistorted pinhole or orthographic lens.
    virtual bool isRectilinear() const { return false; }
    /// Whether the left edge continues the right one, as in a panorama.
    virtual bool wrapsAround() const { return false; }
    /// False for a plug-in that the user has not chosen. Such a lens has only a size and a description: keep what
    /// was baked through it.
    virtual bool isUsable() const { return true; }
};

using SharedLens = std::shared_ptr<const Lens>;

SharedLens pinholeLens(ivec2 size, dvec2 focalLength, dvec2 principalPoint);
SharedLens equidistantLens(ivec2 size, dvec2 focalLength, dvec2 principalPoint);
SharedLens orthographicLens(ivec2 size, dvec2 pixelsPerUnit, dvec2 principalPoint);

/// `lens` in another frame of `size` pixels: its pixel p lands on scale * p + offset.
SharedLens reframedLens(const SharedLens& lens, ivec2 size, dvec2 scale, dvec2 offset);

} // namespace spolvero
