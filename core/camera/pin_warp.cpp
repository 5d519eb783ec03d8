#include "camera/pin_warp.h"

#include "camera/linear_algebra.h"
#include "camera/newton.h"

namespace spolvero {

PinWarp::PinWarp(std::vector<WarpPin> pins, double period)
    : m_pins(std::move(pins)), m_period(period), m_pulls(m_pins.size()) {
    const size_t count = m_pins.size();
    if (count == 0)
        return;
    Matrix influences(count, count);
    for (size_t i = 0; i < count; ++i)
        for (size_t j = 0; j < count; ++j)
            influences(i, j) = influence(m_pins[j], m_pins[i].from);
    for (int axis = 0; axis < 2; ++axis) {
        std::vector<double> moves(count);
        for (size_t i = 0; i < count; ++i)
            moves[i] = m_pins[i].to[axis] - m_pins[i].from[axis];
        const std::vector<double> pulls = influences.solve(moves);
        for (size_t i = 0; i < count; ++i)
            m_pulls[i][axis] = pulls[i];
    }
}

double PinWarp::influence(const WarpPin& pin, dvec2 pixel) const {
    dvec2 offset = pixel - pin.from;
    if (m_period > 0)
        offset.x = std::remainder(offset.x, m_period);
    // Wendland's function: twice differentiable, and zero from the radius on.
    const double share = glm::length(offset) / pin.radius;
    const double rest = std::max(1 - share, 0.0);
    return rest * rest * rest * rest * (4 * share + 1);
}

dvec2 PinWarp::apply(dvec2 pixel) const {
    dvec2 result = pixel;
    for (size_t i = 0; i < m_pins.size(); ++i)
        result += influence(m_pins[i], pixel) * m_pulls[i];
    return result;
}

std::optional<dvec2> PinWarp::undo(dvec2 pixel) const {
    if (m_pins.empty())
        return pixel;
    return solveByNewton([this](dvec2 at) { return apply(at); }, pixel, pixel, std::numeric_limits<double>::max(),
                         1e-6);
}

} // namespace spolvero
