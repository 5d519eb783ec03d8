#pragma once

#include "blend/survey.h"
#include "document/photo.h"

namespace spolvero {

/// How a set's photos are to be blended: fine detail comes from the best photo at each place, and each photo is
/// shifted to the broad colour that all agree on, so that changing from one to the next leaves no step.
struct BlendPlan {
    /// Stands for a weight where the user has ruled the photo out.
    static constexpr float never = -1;
    /// A photo that is nearly the best has at most this weight, so it counts only on texels that the best misses.
    static constexpr float standInWeight = 1e-3F;
    static constexpr float leadingWeight = 2 * standInWeight;

    std::vector<vec3> gains;    ///< Per photo, in linear light, the user's own included.
    std::vector<vec4> guidance; ///< Per observation: what to add to the colour, and the weight.
    std::vector<float> scores;  ///< Per observation: 1 for the sample's best photo, 0 for one ruled out.

    static BlendPlan make(const Survey& survey, const PhotoSet& set);
};

} // namespace spolvero
