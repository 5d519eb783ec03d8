#include "paint/brush_path.h"

#include "document/adjustment.h"

namespace spolvero {
namespace {

constexpr float smallestRadius = 0.25F;
constexpr float shortestStep = 0.5F;
constexpr float unbrokenSpacing = 0.04F;
constexpr float lowestTilt = 60 * degree;
constexpr float halfTurn = std::numbers::pi_v<float>;

float angleOf(vec2 direction) {
    return std::atan2(-direction.y, direction.x);
}

Nib between(const Nib& from, const Nib& to, double share) {
    return {glm::mix(from.position, to.position, share), glm::mix(from.radius, to.radius, share),
            glm::mix(from.flow, to.flow, share), glm::mix(from.opacity, to.opacity, share),
            glm::mix(from.tilt, to.tilt, share)};
}

} // namespace

float reachOf(const Brush& brush) {
    return (brush.tip ? std::numbers::sqrt2_v<float> : 1) + 2 * brush.scatter;
}

void BrushPath::extend(const StrokePoint& point, float radius, const Lay& lay) {
    const Nib nib = nibAt(point, radius);
    const Nib from = m_last.value_or(nib);
    if (!m_last) {
        m_last = nib;
        m_tail = nib.position;
    }
    if (m_brush.laysDabs() && m_brush.angleSource == AngleSource::Stroke && !steer(nib) && point.pressure > 0)
        return;
    m_last = nib;
    if (m_brush.laysDabs())
        layDabs(from, nib, lay);
    else
        lay({from, nib, {}});
}

Nib BrushPath::nibAt(const StrokePoint& point, float radius) const {
    const auto pressed = [&](bool scales, const std::vector<vec2>& curve) {
        return scales ? glm::clamp(curveAt(curve, glm::clamp(point.pressure, 0.0F, 1.0F)), 0.0F, 1.0F) : 1;
    };
    const float widening = 1 + m_brush.tiltWidening * std::min(glm::length(point.tilt) / lowestTilt, 1.0F);
    return {point.position,
            std::max(radius * widening * pressed(m_brush.pressureScalesRadius, m_brush.radiusCurve), smallestRadius),
            m_brush.flow * pressed(m_brush.pressureScalesFlow, m_brush.flowCurve),
            pressed(m_brush.pressureScalesOpacity, m_brush.opacityCurve), point.tilt};
}

bool BrushPath::steer(const Nib& nib) {
    const float lag = glm::clamp(nib.radius / 2, 4.0F, 12.0F);
    if (const vec2 ahead = nib.position - m_tail; glm::length(ahead) >= lag) {
        m_heading = angleOf(ahead);
        m_tail = nib.position - glm::normalize(ahead) * lag;
    }
    return m_heading.has_value();
}

void BrushPath::layDabs(const Nib& from, const Nib& to, const Lay& lay) {
    const double length = glm::distance(dvec2(from.position), dvec2(to.position));
    const auto nibAfter = [&](double distance) { return length > 0 ? between(from, to, distance / length) : from; };
    // Each texel near a stretch visits all of its dabs, so a long one is cut up.
    const double longest = std::max(2 * reachOf(m_brush) * std::max(from.radius, to.radius), 32.0F);
    const float spacing = m_brush.spacing > 0 ? m_brush.spacing : unbrokenSpacing * m_brush.roundness;
    std::vector<Dab> dabs;
    double start = 0;
    do {
        double end = std::min(start + longest, length);
        for (dabs.clear(); m_toNextDab <= end;) {
            if (dabs.size() == Stretch::mostDabs) {
                end = m_toNextDab;
                break;
            }
            const Nib nib = nibAfter(m_toNextDab);
            dabs.push_back(dabAt(nib));
            m_toNextDab += std::max(2 * nib.radius * spacing, shortestStep);
        }
        lay({nibAfter(start), nibAfter(end), dabs});
        start = end;
    } while (start < length);
    m_toNextDab -= length;
}

Dab BrushPath::dabAt(const Nib& nib) {
    Dab dab{nib, m_brush.angle};
    if (m_brush.angleSource == AngleSource::Stroke)
        dab.angle += m_heading.value_or(0);
    else if (m_brush.angleSource == AngleSource::Tilt && nib.tilt != vec2(0))
        dab.angle += angleOf(nib.tilt);
    const float way = 2 * halfTurn * m_chance();
    dab.nib.position += 2 * nib.radius * m_brush.scatter * std::sqrt(m_chance()) * vec2(std::cos(way), std::sin(way));
    dab.nib.radius = std::max(nib.radius * (1 - m_brush.sizeJitter * m_chance()), smallestRadius);
    dab.nib.opacity *= 1 - m_brush.opacityJitter * m_chance();
    dab.angle += m_brush.angleJitter * halfTurn * (2 * m_chance() - 1);
    return dab;
}

} // namespace spolvero
