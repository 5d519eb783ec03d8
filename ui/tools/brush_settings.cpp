#include "tools/brush_settings.h"

#include <algorithm>

namespace spolvero {

void BrushSettings::setBrush(const Brush& brush) {
    m_brush = brush;
    m_brush.radius = std::clamp(brush.radius, smallestRadius, largestRadius);
    m_brush.hardness = std::clamp(brush.hardness, 0.0F, 1.0F);
    Q_EMIT changed();
}

void BrushSettings::setColour(vec3 colour) {
    m_brush.colour = colour;
    Q_EMIT changed();
}

} // namespace spolvero
