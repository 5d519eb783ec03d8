#pragma once

#include "camera/lens.h"
#include "image/image.h"

#include <numbers>
#include <string>
#include <vector>

namespace spolvero {

/// How a direction reaches the image plane. Each comment lists the model's `parameters`.
enum class LensModel : uint8_t {
    Perspective,
    Orthographic,
    Equidistant, ///< Any number of Kannala-Brandt terms: k1, k2...
    Equisolid,
    Stereographic,
    FieldOfView,     ///< omega
    Division,        ///< k
    Unified,         ///< xi
    ExtendedUnified, ///< alpha, beta
    DoubleSphere,    ///< xi, alpha
    OCamCalib,       ///< The inverse polynomial, constant term first.
    Equirectangular, ///< The plane holds longitude and latitude.
    PlugIn,          ///< The plane holds the plug-in's pixels.
    DirectionTable,  ///< The plane runs from 0 to 1 over the table, whose RGB is a direction.
    StMap, ///< fx, fy, cx, cy of the undistorted view, in map sizes. The table's RG is where that lands on the plane.
};

/// Stable names for files.
std::string_view lensModelName(LensModel model);
std::optional<LensModel> lensModelNamed(std::string_view name);

/// Brown's distortion of the image plane, in OpenCV's terms. Missing coefficients are zero.
struct Distortion {
    std::vector<double> radial;     ///< Of r^2, r^4...
    std::vector<double> divisor;    ///< Likewise, in the rational model.
    std::vector<double> tangential; ///< p1, p2, then terms in r^2, r^4 that scale both.
    std::vector<double> prism;      ///< s1 to s4.
    std::vector<double> tilt;       ///< The sensor's turn about x and y.

    bool operator==(const Distortion&) const = default;
};

/// Makes what would land on the pixel `from` land on `to`, and drags along what lies within `radius` of it.
struct WarpPin {
    dvec2 from{0};
    dvec2 to{0};
    double radius = 1;

    bool operator==(const WarpPin&) const = default;
};

/// Any lens, as a plain value. A direction passes through the model, the distortion, the sensor, then the pins.
struct LensDescription {
    LensModel model = LensModel::Perspective;
    ivec2 size{0};
    /// The sensor: pixel = focalLength * (x, y) + skew * (y, x) + principalPoint.
    dvec2 focalLength{1};
    dvec2 principalPoint{0};
    dvec2 skew{0};
    std::vector<double> parameters;
    Distortion distortion;
    /// The range that the calibration states, or the image circle. The lens may find a narrower one.
    double maxTheta = std::numbers::pi;
    std::vector<WarpPin> pins;
    std::string plugInPath; ///< Absolute.
    SharedImage table;      ///< Floats that are numbers, not colours: store them exactly. Zero alpha marks a hole.

    bool operator==(const LensDescription&) const = default;
};

/// An equirectangular photo of the whole sphere.
LensDescription panoramaDescription(ivec2 size);

/// Never loads a plug-in. Throws Error when the numbers make no lens.
SharedLens makeLens(LensDescription description);

/// `lens` for a photo that was resized after calibration. Throws Error when `size` has another shape.
SharedLens resizedLens(const SharedLens& lens, ivec2 size);

constexpr size_t maxPinCount = 100;
/// `lens` with these pins in place of its own.
SharedLens pinnedLens(const SharedLens& lens, std::vector<WarpPin> pins);

} // namespace spolvero
