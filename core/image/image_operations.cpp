#include "image/image_operations.h"

namespace spolvero {

ivec2 fitWithin(ivec2 size, int longestSide) {
    const double scale = glm::min(1.0, static_cast<double>(longestSide) / glm::max(size.x, size.y));
    return glm::max(ivec2(glm::round(dvec2(size) * scale)), 1);
}

} // namespace spolvero
