#pragma once

#include "image/image.h"

#include <glm/mat2x2.hpp>
#include <vector>

namespace spolvero {

/// Filters a texture as an engine does: it repeats, and shrinks by way of mipmaps. Safe on any thread.
class WrappingSampler {
public:
    explicit WrappingSampler(SharedImage texture);

    /// The mean over a parallelogram, whose sides are the columns of `footprint`. Both that and its centre `uv` are in
    /// shares of the texture.
    vec4 mean(vec2 uv, const glm::mat2& footprint) const;

private:
    std::vector<SharedImage> m_levels;
};

} // namespace spolvero
