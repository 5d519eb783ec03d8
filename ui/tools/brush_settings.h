#pragma once

#include "paint/brush.h"

#include <QObject>

namespace spolvero {

/// The brush that the painting tools share. Its radius is in logical pixels.
class BrushSettings : public QObject {
    Q_OBJECT

public:
    static constexpr float smallestRadius = 0.5F;
    static constexpr float largestRadius = 500;

    using QObject::QObject;

    const Brush& brush() const { return m_brush; }
    void setBrush(const Brush& brush);
    void setColour(vec3 colour);

Q_SIGNALS:
    void changed();

private:
    Brush m_brush{.colour = {0.78F, 0.27F, 0.2F}};
};

} // namespace spolvero
