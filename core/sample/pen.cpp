#include "sample/pen.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace spolvero::sample {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr int fractionBits = 4;
constexpr int overshoot = 2; // texels beside the strip, for filtering at its edges

} // namespace

Pen::Pen(Image& texture, const Strip& strip) : m_texture(&texture), m_stripSize(strip.size) {
    const vec2 size = texture.size();
    const vec2 origin = vec2(strip.uvs.low.x, 1 - strip.uvs.low.y) * size;
    const vec2 extent = strip.uvs.size() * size;
    m_texelFromPoint = {vec2(extent.x / strip.size.x, 0), vec2(0, -extent.y / strip.size.y), origin - 0.5F};
    m_clip = {ivec2(origin.x, origin.y - extent.y) - overshoot, ivec2(origin.x + extent.x, origin.y) + overshoot};
}

Pen Pen::at(vec2 origin, float turn) const {
    const vec2 x = heading(turn);
    Pen moved = *this;
    moved.m_texelFromPoint = {m_texelFromPoint * vec3(x, 0), m_texelFromPoint * vec3(-x.y, x.x, 0),
                              m_texelFromPoint * vec3(origin, 1)};
    return moved;
}

Pen Pen::scaled(vec2 scale) const {
    Pen stretched = *this;
    stretched.m_texelFromPoint[0] *= scale.x;
    stretched.m_texelFromPoint[1] *= scale.y;
    return stretched;
}

void Pen::repeat(int count, const std::function<void(const Pen&, int)>& motif) const {
    // Those beyond the ends reach in across the seam.
    for (int i = -1; i <= count + 1; ++i)
        motif(at({m_stripSize.x * i / count, 0}), (i + count) % count);
}

void Pen::radiate(int count, const std::function<void(const Pen&, int)>& motif) const {
    for (int i = 0; i < count; ++i)
        motif(at(vec2(0), fullTurn * i / count), i);
}

void Pen::polygon(const std::vector<vec2>& points, uint32_t rgb) const {
    std::vector<cv::Point> outline;
    for (const vec2 point : points) {
        const vec2 fixed = (m_texelFromPoint * vec3(point, 1) - vec2(m_clip.low)) * float{1 << fractionBits};
        outline.emplace_back(cvRound(fixed.x), cvRound(fixed.y));
    }
    cv::Mat strip(m_clip.size().y, m_clip.size().x, CV_8UC4, m_texture->row(m_clip.low.y) + 4 * m_clip.low.x,
                  m_texture->rowBytes());
    cv::fillPoly(strip, outline, cv::Scalar(rgb >> 16, rgb >> 8 & 255, rgb & 255, 255), cv::LINE_8, fractionBits);
}

void Pen::band(float from, float to, uint32_t rgb) const {
    const float left = -0.01F * m_stripSize.x;
    const float right = 1.01F * m_stripSize.x;
    polygon({{left, from}, {right, from}, {right, to}, {left, to}}, rgb);
}

void Pen::disc(vec2 centre, float radius, uint32_t rgb) const {
    const int sides = radius > 0.02F ? 96 : 24;
    std::vector<vec2> points(sides);
    for (int i = 0; i < sides; ++i)
        points[i] = centre + radius * heading(fullTurn * i / sides);
    polygon(points, rgb);
}

void Pen::stroke(const Path& path, const HalfWidth& halfWidth, uint32_t rgb) const {
    const float roughLength = glm::distance(path(0), path(0.5F)) + glm::distance(path(0.5F), path(1));
    const int steps = 24 + static_cast<int>(600 * roughLength);
    std::vector<vec2> points(2 * steps + 2);
    for (int i = 0; i <= steps; ++i) {
        const float t = static_cast<float>(i) / steps;
        const vec2 along = glm::normalize(path(std::min(t + 0.01F, 1.0F)) - path(std::max(t - 0.01F, 0.0F)));
        const vec2 aside = vec2(-along.y, along.x) * halfWidth(t);
        points[i] = path(t) + aside;
        points[points.size() - 1 - i] = path(t) - aside;
    }
    polygon(points, rgb);
}

} // namespace spolvero::sample
