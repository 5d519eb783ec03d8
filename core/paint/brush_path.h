#pragma once

#include "paint/brush.h"
#include "paint/chance.h"

#include <functional>
#include <span>

namespace spolvero {

/// A brush as the pen holds it at one point.
struct Nib {
    vec2 position{0};
    float radius = 0;
    float flow = 1;
    float opacity = 1; ///< A share of the brush's.
    vec2 tilt{0};
};

/// One print of the tip.
struct Dab {
    Nib nib;
    float angle = 0; ///< Radians, anticlockwise on the screen.
};

/// A straight part of a stroke, with the dabs that fall on it.
struct Stretch {
    static constexpr size_t mostDabs = 32; // as in paint/brush_segment.frag

    Nib from, to;
    std::span<const Dab> dabs;
};

/// How far from the path a brush can paint, in radii.
float reachOf(const Brush& brush);

/// Follows a stroke's points, and places its dabs by the distance travelled, so that the rate of events does not
/// matter.
class BrushPath {
public:
    using Lay = std::function<void(const Stretch&)>;

    /// The brush must outlive it.
    explicit BrushPath(const Brush& brush) : m_brush(brush), m_chance(brush.seed) {}

    /// `radius` is the brush's at full pressure. A tip that follows the stroke waits until that has a direction, or
    /// until a point without pressure.
    void extend(const StrokePoint& point, float radius, const Lay& lay);

private:
    Nib nibAt(const StrokePoint& point, float radius) const;
    /// False while the stroke is too short to have a direction.
    bool steer(const Nib& nib);
    void layDabs(const Nib& from, const Nib& to, const Lay& lay);
    Dab dabAt(const Nib& nib);

    const Brush& m_brush;
    Chance m_chance;
    std::optional<Nib> m_last;
    double m_toNextDab = 0;
    vec2 m_tail{0}; // trails the brush, so that the direction ignores the steps of a mouse
    std::optional<float> m_heading;
};

} // namespace spolvero
