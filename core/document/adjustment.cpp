#include "document/adjustment.h"

#include <algorithm>

namespace spolvero {
namespace {

float slopeBetween(vec2 first, vec2 second) {
    return (second.y - first.y) / std::max(second.x - first.x, 1e-6F);
}

/// The harmonic mean of the slopes on both sides keeps a cubic within its ends.
float slopeAt(std::span<const vec2> points, size_t index) {
    const size_t last = points.size() - 1;
    const float before = slopeBetween(points[std::max<size_t>(index, 1) - 1], points[std::max<size_t>(index, 1)]);
    const float after = slopeBetween(points[std::min(index + 1, last) - 1], points[std::min(index + 1, last)]);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

float curveAt(std::span<const vec2> points, float x) {
    if (points.size() < 2)
        return x;
    const size_t next = std::ranges::find_if(points, [&](vec2 point) { return point.x > x; }) - points.begin();
    if (next == 0 || next == points.size())
        return next == 0 ? points.front().y : points.back().y;
    const float width = points[next].x - points[next - 1].x;
    const float t = (x - points[next - 1].x) / width;
    return glm::mix(points[next - 1].y, points[next].y, t * t * (3 - 2 * t)) +
           width * t * (1 - t) * ((1 - t) * slopeAt(points, next - 1) - t * slopeAt(points, next));
}

vec3 toneOf(const Adjustment& adjustment, float value) {
    if (adjustment.kind == AdjustmentKind::Curves) {
        const auto through = [&](std::span<const vec2> own) { return curveAt(adjustment.curve, curveAt(own, value)); };
        return {through(adjustment.redCurve), through(adjustment.greenCurve), through(adjustment.blueCurve)};
    }
    const Levels& levels = adjustment.levels;
    const float share = (value - levels.inputBlack) / std::max(levels.inputWhite - levels.inputBlack, 1e-6F);
    return vec3(glm::mix(levels.outputBlack, levels.outputWhite,
                         std::pow(glm::clamp(share, 0.0F, 1.0F), 1 / std::max(levels.gamma, 0.01F))));
}

} // namespace spolvero
