#pragma once

#include "blend/plan.h"

namespace spolvero {

/// A small picture over a photo's frame that carries the plan to the bake: what to add to the colour, and the weight.
class PhotoGuide {
public:
    PhotoGuide() = default;
    PhotoGuide(const Survey& survey, const BlendPlan& plan, size_t photo, ivec2 frameSize);

    ivec2 size() const { return m_size; }
    const std::vector<vec4>& pixels() const { return m_pixels; }
    /// Whether the photo does more than stand in anywhere in an area of its frame.
    bool leadsWithin(const Box2& area) const;
    /// 255 for each cell in which it may.
    std::vector<uint8_t> leadingCells() const;

private:
    ivec2 m_size{0};
    vec2 m_cellsPerPixel{0};
    std::vector<vec4> m_pixels;
    std::vector<uint32_t> m_leadingSums; // of the cells above and left of each corner
};

} // namespace spolvero
