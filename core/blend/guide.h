#pragma once

#include "blend/plan.h"

namespace spolvero {

/// A small picture over a photo's frame that carries the plan to the bake: what to add to the colour, and the weight.
struct PhotoGuide {
    ivec2 size{1};
    std::vector<vec4> pixels;

    static PhotoGuide draw(const Survey& survey, const BlendPlan& plan, size_t photo, ivec2 frameSize);
};

} // namespace spolvero
