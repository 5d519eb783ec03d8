#include "base/error.h"
#include "camera/lens_formula.h"
#include "camera/pin_warp.h"
#include "camera/projection.h"

#include <algorithm>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace spolvero {
namespace {

glm::dmat2 sensorMatrix(const LensDescription& lens) {
    return {lens.focalLength.x, lens.skew.y, lens.skew.x, lens.focalLength.y};
}

/// A projection with a sensor and pins behind it.
class AssembledLens final : public Lens {
public:
    AssembledLens(LensDescription description, SharedProjection projection)
        : m_description(std::move(description)), m_projection(std::move(projection)),
          m_planeFromSensor(glm::inverse(sensorMatrix(m_description))),
          m_warp(m_description.pins, wrapsAround() ? size().x : 0) {}

    const SharedProjection& projection() const { return m_projection; }

    const LensDescription& description() const override { return m_description; }
    ivec2 size() const override { return m_description.size; }
    double thetaLimit() const override { return m_projection->thetaLimit(); }
    bool isUsable() const override { return thetaLimit() > 0; }
    bool isOrthographic() const override { return m_description.model == LensModel::Orthographic; }

    bool isRectilinear() const override {
        const bool isPinhole = m_description.model == LensModel::Perspective && isUndistorted(m_description.distortion);
        return (isPinhole || isOrthographic()) && m_description.pins.empty();
    }

    bool wrapsAround() const override {
        return std::abs(m_projection->period() * std::abs(m_description.focalLength.x) - size().x) < 0.5;
    }

    dvec2 project(dvec3 point) const override {
        return m_warp.apply(sensorPixel(m_description, m_projection->project(point)));
    }

    std::optional<dvec3> unproject(dvec2 pixel) const override {
        std::optional<dvec2> unwarped = m_warp.undo(pixel);
        if (!unwarped)
            return std::nullopt;
        if (wrapsAround() && (unwarped->x < 0 || unwarped->x > size().x))
            unwarped->x = glm::mod<double>(unwarped->x, size().x);
        return m_projection->unproject(m_planeFromSensor * (*unwarped - m_description.principalPoint));
    }

private:
    LensDescription m_description;
    SharedProjection m_projection;
    glm::dmat2 m_planeFromSensor;
    PinWarp m_warp;
};

bool hasSoundNumbers(const LensDescription& lens) {
    double sum = glm::dot(lens.principalPoint + lens.focalLength + lens.skew, dvec2(1));
    const Distortion& d = lens.distortion;
    for (const auto* terms : {&lens.parameters, &d.radial, &d.divisor, &d.tangential, &d.prism, &d.tilt})
        sum += polynomial(*terms, 1);
    for (const WarpPin& pin : lens.pins) {
        sum += glm::dot(pin.from + pin.to, dvec2(1)) + pin.radius;
        if (pin.radius <= 0)
            return false;
    }
    return std::isfinite(sum) && std::isnormal(glm::determinant(sensorMatrix(lens))) && lens.maxTheta > 0 &&
           lens.size.x > 0 && lens.size.y > 0 && lens.parameters.size() >= leastParameterCount(lens.model);
}

void checkPinCount(const std::vector<WarpPin>& pins) {
    if (pins.size() > maxPinCount)
        throw Error(translate("Lens", "a photo can have at most %1 pins").arg(maxPinCount));
}

/// Saves finding the theta limit again, when only the sensor or the pins have changed.
SharedLens withProjectionOf(const Lens& lens, LensDescription description) {
    if (const auto* assembled = dynamic_cast<const AssembledLens*>(&lens))
        return std::make_shared<AssembledLens>(std::move(description), assembled->projection());
    return makeLens(std::move(description));
}

SharedProjection projectionOf(const LensDescription& lens) {
    switch (lens.model) {
    case LensModel::PlugIn:
        return plugInProjection(lens);
    case LensModel::DirectionTable:
        return directionTableProjection(lens);
    case LensModel::StMap:
        return stMapProjection(lens);
    default:
        return formulaProjection(lens);
    }
}

} // namespace

SharedLens makeLens(LensDescription description) {
    checkPinCount(description.pins);
    SharedProjection projection = hasSoundNumbers(description) ? projectionOf(description) : nullptr;
    if (!projection)
        throw Error(translate("Lens", "the lens's size, focal length or coefficients are out of range"));
    return std::make_shared<AssembledLens>(std::move(description), std::move(projection));
}

SharedLens pinholeLens(ivec2 size, dvec2 focalLength, dvec2 principalPoint) {
    return makeLens({LensModel::Perspective, size, focalLength, principalPoint});
}

SharedLens equidistantLens(ivec2 size, dvec2 focalLength, dvec2 principalPoint) {
    return makeLens({LensModel::Equidistant, size, focalLength, principalPoint});
}

SharedLens orthographicLens(ivec2 size, dvec2 pixelsPerUnit, dvec2 principalPoint) {
    return makeLens({LensModel::Orthographic, size, pixelsPerUnit, principalPoint});
}

SharedLens reframedLens(const SharedLens& lens, ivec2 size, dvec2 scale, dvec2 offset) {
    LensDescription description = lens->description();
    description.size = size;
    description.focalLength *= scale;
    description.skew *= scale;
    description.principalPoint = scale * description.principalPoint + offset;
    for (WarpPin& pin : description.pins)
        pin = {scale * pin.from + offset, scale * pin.to + offset, pin.radius * std::sqrt(std::abs(scale.x * scale.y))};
    return withProjectionOf(*lens, std::move(description));
}

SharedLens resizedLens(const SharedLens& lens, ivec2 size) {
    const dvec2 calibrated = lens->size();
    const dvec2 scale = dvec2(size) / calibrated;
    // Resizing rounds each side to whole pixels.
    if (std::abs(scale.x - scale.y) > std::max(scale.x, 1.0) * (1 / calibrated.x + 1 / calibrated.y))
        throw Error(translate("Lens",
                              "the photo is %1 x %2 pixels, but its lens is calibrated for another shape: %3 x %4. "
                              "Was it cropped or turned?")
                        .arg(size.x)
                        .arg(size.y)
                        .arg(lens->size().x)
                        .arg(lens->size().y));
    return size == lens->size() ? lens : reframedLens(lens, size, scale, dvec2(0));
}

SharedLens pinnedLens(const SharedLens& lens, std::vector<WarpPin> pins) {
    checkPinCount(pins);
    LensDescription description = lens->description();
    description.pins = std::move(pins);
    return withProjectionOf(*lens, std::move(description));
}

} // namespace spolvero
