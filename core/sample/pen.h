#pragma once

#include "image/image.h"
#include "sample/vase.h"

#include <functional>
#include <glm/mat3x2.hpp>

namespace spolvero::sample {

/// Draws flat shapes into a texture of bytes, in a frame that can be moved, turned and mirrored.
class Pen {
public:
    /// From 0 to 1.
    using Path = std::function<vec2(float)>;
    using HalfWidth = std::function<float(float)>;

    /// Measures in lengths on the vase, from the strip's lower left corner, and draws only inside the strip.
    Pen(Image& texture, const Strip& strip);

    vec2 stripSize() const { return m_stripSize; }

    Pen at(vec2 origin, float turn = 0) const;
    Pen scaled(vec2 scale) const;
    /// Draws a motif `count` times along the strip, with the origin at the middle of each one's lower edge.
    void repeat(int count, const std::function<void(const Pen&, int index)>& motif) const;
    /// Draws a motif `count` times round the origin.
    void radiate(int count, const std::function<void(const Pen&, int index)>& motif) const;

    void polygon(const std::vector<vec2>& points, uint32_t rgb) const;
    /// Along the whole strip.
    void band(float from, float to, uint32_t rgb) const;
    void disc(vec2 centre, float radius, uint32_t rgb) const;
    void stroke(const Path& path, const HalfWidth& halfWidth, uint32_t rgb) const;

private:
    Image* m_texture;
    Box<ivec2> m_clip;
    glm::mat3x2 m_texelFromPoint;
    vec2 m_stripSize;
};

inline vec2 heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

} // namespace spolvero::sample
