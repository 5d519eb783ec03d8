#pragma once

#include "camera/lens_description.h"

namespace spolvero {

/// A smooth warp of a photo's pixels that meets every pin, and leaves pixels beyond the pins' radii alone.
class PinWarp {
public:
    /// `period` is the width after which x starts again, or 0.
    PinWarp(std::vector<WarpPin> pins, double period);

    dvec2 apply(dvec2 pixel) const;
    std::optional<dvec2> undo(dvec2 pixel) const;

private:
    double influence(const WarpPin& pin, dvec2 pixel) const;

    std::vector<WarpPin> m_pins;
    double m_period;
    std::vector<dvec2> m_pulls;
};

} // namespace spolvero
