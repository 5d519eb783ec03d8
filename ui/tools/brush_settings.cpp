#include "tools/brush_settings.h"

#include "conversions.h"
#include "paint/brush_footing.h"
#include "render/easel.h"
#include "viewport/viewport.h"

#include <algorithm>

namespace spolvero {

BrushPlace placeOfBrush(const Brush& brush, Viewport& viewport, QPointF position) {
    BrushPlace place{brush.radius, {}};
    viewport.useEasel([&](Easel& easel) {
        easel.use([&](const PaintContext& context) {
            const std::optional<BrushFooting> footing = footingAt(context, toVector(position) * viewport.pixelRatio());
            const std::optional<float> scale = footing ? footing->pixelsPerUnit : usualPixelsPerUnit(context);
            if (footing)
                place.onSurface = footing->position;
            if (scale && brush.worldRadius > 0)
                place.radius = std::clamp(brush.worldRadius * *scale / viewport.pixelRatio(), 0.1, 4000.0);
        });
    });
    return place;
}

void BrushSettings::setBrush(const Brush& brush) {
    for (const auto& [channel, value] : m_brush.otherChannels)
        m_restingValues[channel] = value;
    m_brush = brush;
    m_brush.radius = std::clamp(brush.radius, smallestRadius, largestRadius);
    m_brush.hardness = std::clamp(brush.hardness, 0.0F, 1.0F);
    m_brush.paintsColour |= brush.otherChannels.empty();
    Q_EMIT changed();
}

Binding<Brush> BrushSettings::binding() {
    return {[this] { return m_brush; }, [this](const Brush& brush) { setBrush(brush); }};
}

Brush BrushSettings::brushFor(Viewport& viewport, QPointF start) {
    Brush brush = m_brush;
    brush.radius = static_cast<float>(placeOfBrush(brush, viewport, start).radius * viewport.pixelRatio());
    brush.symmetry = symmetryIn(viewport);
    brush.seed = ++m_strokeCount;
    return brush;
}

void BrushSettings::scaleSize(float factor) {
    Brush brush = m_brush;
    (brush.worldRadius > 0 ? brush.worldRadius : brush.radius) *= factor;
    setBrush(brush);
}

void BrushSettings::setColour(vec3 colour) {
    m_brush.colour = colour;
    Q_EMIT changed();
}

void BrushSettings::setBackgroundColour(vec3 colour) {
    m_background = colour;
    Q_EMIT changed();
}

void BrushSettings::swapColours() {
    setColour(std::exchange(m_background, m_brush.colour));
}

void BrushSettings::setPaints(Channel channel, bool on) {
    Brush brush = m_brush;
    if (channel == Channel::BaseColour)
        brush.paintsColour = on;
    else if (on)
        brush.otherChannels[channel] = valueOf(channel);
    else
        brush.otherChannels.erase(channel);
    setBrush(brush);
}

vec3 BrushSettings::valueOf(Channel channel) const {
    if (channel == Channel::BaseColour)
        return m_brush.colour;
    return (paints(channel) ? m_brush.otherChannels : m_restingValues).at(channel);
}

void BrushSettings::setValue(Channel channel, vec3 value) {
    if (channel == Channel::BaseColour)
        return setColour(value);
    (paints(channel) ? m_brush.otherChannels : m_restingValues)[channel] = value;
    Q_EMIT changed();
}

void BrushSettings::setSymmetryShift(vec3 shift) {
    m_symmetryShift = shift;
    Q_EMIT changed();
}

Symmetry BrushSettings::symmetryIn(Viewport& viewport) const {
    if (viewport.isFlat() || !m_brush.symmetry.isOn())
        return {};
    Symmetry symmetry = m_brush.symmetry;
    symmetry.centre = dvec3(0);
    for (int axis = 0; axis < 3; ++axis) {
        const dvec3 along = symmetry.axes[axis] = viewport.navigator().meshFromUpright(glm::dmat3(1)[axis]);
        const dvec2 extent = viewport.navigator().extentAlong(along);
        symmetry.centre += along * glm::mix(extent.x, extent.y, (1.0 + m_symmetryShift[axis]) / 2);
    }
    return symmetry;
}

} // namespace spolvero
