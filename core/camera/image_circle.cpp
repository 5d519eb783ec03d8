#include "camera/image_circle.h"

#include "camera/projection.h"

#include <algorithm>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace spolvero {
namespace {

using std::numbers::pi;

constexpr int spokeCount = 180;
// Flare and sensor noise lift the surround well above black.
constexpr float brightestSurround = 0.3F;
constexpr float edgeContrast = 0.06F;

struct Circle {
    dvec2 centre{0};
    double radius = 0;
};

dvec2 spoke(int index) {
    return {std::cos(2 * pi * index / spokeCount), std::sin(2 * pi * index / spokeCount)};
}

/// Where the surround ends, coming in from the frame's edge towards `axis`. `stretch` makes the image circle round.
std::vector<dvec2> findEdges(const Image& photo, dvec2 axis, dvec2 stretch) {
    std::vector<dvec2> edges;
    const dvec2 size = photo.size();
    for (int i = 0; i < spokeCount; ++i) {
        std::optional<float> surround;
        for (auto distance = static_cast<int>(glm::length(size)); distance > 0; --distance) {
            const dvec2 at = axis + spoke(i) * stretch * static_cast<double>(distance);
            if (!(at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y))
                continue;
            const vec4 pixel = photo.pixel(ivec2(at));
            const float brightness = std::max({pixel.r, pixel.g, pixel.b}) * pixel.a;
            if (!surround && brightness > brightestSurround)
                break;
            surround = surround.value_or(brightness);
            if (brightness > *surround + edgeContrast) {
                edges.push_back(spoke(i) * static_cast<double>(distance));
                break;
            }
        }
    }
    return edges;
}

Circle circleThrough(dvec2 a, dvec2 b, dvec2 c) {
    const dvec2 offset =
        dvec2(glm::dot(b - a, b - a), glm::dot(c - a, c - a)) / 2.0 * glm::inverse(glm::dmat2(b - a, c - a));
    return {a + offset, glm::length(offset)};
}

/// The circle near the axis on which most edges lie. Dark things in the picture and glints outside it do not.
std::optional<Circle> fitCircle(const std::vector<dvec2>& edges) {
    const size_t count = edges.size();
    std::optional<Circle> best;
    auto mostVotes = static_cast<ptrdiff_t>(std::max<size_t>(count / 3, spokeCount / 10));
    for (size_t i = 0; i < count; ++i) {
        for (size_t gap = count / 6 + 1; gap < count / 2; gap += 2) {
            const Circle circle = circleThrough(edges[i], edges[(i + gap) % count], edges[(i + 2 * gap) % count]);
            if (!(glm::length(circle.centre) < 0.15 * circle.radius))
                continue;
            const auto votes = std::ranges::count_if(edges, [&](dvec2 edge) {
                return std::abs(glm::distance(edge, circle.centre) - circle.radius) < 0.012 * circle.radius;
            });
            if (votes > mostVotes) {
                mostVotes = votes;
                best = circle;
            }
        }
    }
    return best;
}

} // namespace

bool mayHaveImageCircle(const Lens& lens) {
    return lens.thetaLimit() > 0.3 * pi && !lens.wrapsAround() && lens.description().model != LensModel::Perspective &&
           !lens.isOrthographic();
}

SharedLens limitedToImageCircle(const SharedLens& lens, const Image& photo) {
    if (!mayHaveImageCircle(*lens))
        return lens;
    const dvec2 shrink = dvec2(photo.size()) / dvec2(lens->size());
    const dvec2 axis = lens->project({0, 0, 1}) * shrink;
    const auto reach = [&](dvec3 direction) { return glm::distance(lens->project(direction) * shrink, axis); };
    const dvec2 stretch(1, reach({0, 0.1, 1}) / reach({0.1, 0, 1}));
    const std::optional<Circle> circle = fitCircle(findEdges(photo, axis, stretch));
    if (!circle)
        return lens;

    // The rim is out of focus, and darkens the picture before it ends.
    constexpr double clearShare = 0.965;
    double theta = pi;
    for (int i = 0; i < spokeCount; ++i)
        if (const auto direction =
                lens->unproject((axis + (circle->centre + clearShare * circle->radius * spoke(i)) * stretch) / shrink))
            theta = std::min(theta, thetaOf(*direction));
    // Anything narrower is a round subject on a dark ground.
    if (theta < pi / 4 || theta >= pi)
        return lens;
    LensDescription limited = lens->description();
    limited.maxTheta = theta;
    return makeLens(std::move(limited));
}

} // namespace spolvero
