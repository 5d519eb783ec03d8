#include "camera/adjustable_lens.h"

#include "camera/lens_formula.h"
#include "camera/projection.h"

namespace spolvero {

AdjustableLens::AdjustableLens(const SharedLens& lens)
    : m_statedMaxTheta(lens->description().maxTheta), m_adjusted(lens->description()) {
    m_adjusted.pins.clear();
    // An image circle is a place on the photo; its angle is known only once the focal length is.
    if (hasFormula(m_adjusted.model))
        m_adjusted.maxTheta = std::numbers::pi;
    m_lens = makeLens(m_adjusted);
}

bool AdjustableLens::canZoom() const {
    return hasFormula(m_adjusted.model) && m_adjusted.model != LensModel::Equirectangular;
}

bool AdjustableLens::canDistort() const {
    // OCamCalib's plane is measured in pixels, for which Brown's terms have no sensible size.
    return canZoom() && !m_lens->isOrthographic() && m_adjusted.model != LensModel::OCamCalib;
}

void AdjustableLens::adjust(LensAdjustment adjustment) {
    const LensDescription& base = m_lens->description();
    m_zoom = std::exp(adjustment.logZoom);
    m_adjusted.focalLength = base.focalLength * m_zoom;
    m_adjusted.skew = base.skew * m_zoom;
    std::vector<double>& radial = m_adjusted.distortion.radial;
    radial = base.distortion.radial;
    if (adjustment.radial != 0) {
        radial.resize(std::max<size_t>(radial.size(), 1));
        radial[0] += adjustment.radial;
    }
}

dvec2 AdjustableLens::miss(dvec3 point, dvec2 pixel) const {
    const double limit = m_lens->thetaLimit();
    const bool isWithin = m_lens->isOrthographic() || point.z >= glm::length(point) * std::cos(limit);
    const dvec3 within = isWithin ? point : confinedToCone(point, limit);
    dvec2 offset =
        (canZoom() ? sensorPixel(m_adjusted, planePointByFormula(m_adjusted, within)) : m_lens->project(within)) -
        pixel;
    if (m_lens->wrapsAround())
        offset.x = std::remainder(offset.x, m_adjusted.size.x);
    if (!isWithin)
        offset += glm::normalize(dvec2(within)) * ((thetaOf(point) - limit) * m_adjusted.size.x);
    return offset;
}

std::optional<dvec3> AdjustableLens::roughRay(dvec2 pixel) const {
    return m_lens->unproject(m_adjusted.principalPoint + (pixel - m_adjusted.principalPoint) / m_zoom);
}

SharedLens AdjustableLens::build() const {
    SharedLens lens = makeLens(m_adjusted);
    if (m_statedMaxTheta >= m_adjusted.maxTheta)
        return lens;
    LensDescription limited = m_adjusted;
    if (const auto rim =
            lens->unproject(m_lens->project(directionOfBearing({std::min(m_statedMaxTheta, m_lens->thetaLimit()), 0}))))
        limited.maxTheta = thetaOf(*rim);
    return makeLens(std::move(limited));
}

} // namespace spolvero
