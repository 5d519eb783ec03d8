#pragma once

#include "paint/brush.h"
#include "widgets/binding.h"

#include <QObject>
#include <QPointF>

namespace spolvero {

class Viewport;

/// The brush that the painting tools share. Its radius is in logical pixels, and its symmetry has no place yet.
class BrushSettings : public QObject {
    Q_OBJECT

public:
    static constexpr float smallestRadius = 0.5F;
    static constexpr float largestRadius = 500;

    using QObject::QObject;

    const Brush& brush() const { return m_brush; }
    void setBrush(const Brush& brush);
    Binding<Brush> binding();
    /// Ready for `brushApplicator` or `ViewCaches::allOf`, for a stroke that starts at a position: in the easel's
    /// pixels, with its symmetry in place, and with a new seed.
    Brush brushFor(Viewport& viewport, QPointF start);
    /// On the screen and on the model alike.
    void scaleSize(float factor);

    void setColour(vec3 colour);
    vec3 backgroundColour() const { return m_background; }
    void setBackgroundColour(vec3 colour);
    void swapColours();

    bool paints(Channel channel) const { return m_brush.values().contains(channel); }
    /// The last channel cannot be switched off.
    void setPaints(Channel channel, bool on);
    /// A channel keeps its value while it is off.
    vec3 valueOf(Channel channel) const;
    void setValue(Channel channel, vec3 value);

    /// From the model's middle along the view's axes. 1 is as far as the model reaches.
    vec3 symmetryShift() const { return m_symmetryShift; }
    void setSymmetryShift(vec3 shift);
    /// In place on the model. None in the UV view.
    Symmetry symmetryIn(Viewport& viewport) const;

Q_SIGNALS:
    void changed();
    /// A stroke has been painted in the brush's colour.
    void colourUsed();

private:
    Brush m_brush{.colour = {0.78F, 0.27F, 0.2F}};
    vec3 m_background{1};
    ChannelValues m_restingValues{{Channel::Opacity, vec3(0)},
                                  {Channel::Roughness, vec3(0.25F)},
                                  {Channel::Metallic, vec3(1)},
                                  {Channel::Height, vec3(0.6F)},
                                  {Channel::Occlusion, vec3(0.5F)},
                                  {Channel::Emissive, vec3(1, 0.6F, 0.2F)},
                                  {Channel::Normal, neutralValue(Channel::Normal)}};
    vec3 m_symmetryShift{0};
    uint32_t m_strokeCount = 0;
};

/// What a brush is like at a position of a view.
struct BrushPlace {
    double radius = 0; ///< Logical pixels.
    std::optional<dvec3> onSurface;
};

BrushPlace placeOfBrush(const Brush& brush, Viewport& viewport, QPointF position);

} // namespace spolvero
