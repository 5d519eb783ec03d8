#include "document/wrapping_sampler.h"

#include "image/image_operations.h"

namespace spolvero {
namespace {

template <class Sample>
vec4 bilinear(const Image& image, vec2 uv) {
    const ivec2 size = image.size();
    const vec2 at = glm::fract(vec2(uv.x, -uv.y)) * vec2(size) + 0.5F;
    const ivec2 after(at);
    const vec2 share = at - vec2(after);
    const ivec2 first(after.x == 0 ? size.x - 1 : after.x - 1, after.y == 0 ? size.y - 1 : after.y - 1);
    const ivec2 second(after.x == size.x ? 0 : after.x, after.y == size.y ? 0 : after.y);
    const auto along = [&](int y) {
        const Sample* left = image.row<Sample>(y) + 4 * first.x;
        const Sample* right = image.row<Sample>(y) + 4 * second.x;
        return glm::mix(vec4(left[0], left[1], left[2], left[3]), vec4(right[0], right[1], right[2], right[3]),
                        share.x);
    };
    return glm::mix(along(first.y), along(second.y), share.y) / fullSample<Sample>;
}

} // namespace

WrappingSampler::WrappingSampler(SharedImage texture) : m_levels{std::move(texture)} {
    while (m_levels.back()->size() != ivec2(1))
        m_levels.push_back(std::make_shared<const Image>(resized(*m_levels.back(), (m_levels.back()->size() + 1) / 2)));
}

vec4 WrappingSampler::mean(vec2 uv, const glm::mat2& footprint) const {
    constexpr float mostTaps = 4;
    constexpr float widestStep = 1.5F; // in texels of a level
    const vec2 size = m_levels.front()->size();
    const vec2 lengths(glm::length(footprint[0] * size), glm::length(footprint[1] * size));
    if (!std::isfinite(lengths.x + lengths.y))
        return m_levels.back()->pixel({0, 0});
    const vec2 longSide = footprint[lengths.x > lengths.y ? 0 : 1];
    float length = std::max(lengths.x, lengths.y) / widestStep;
    float width = std::max(std::min(lengths.x, lengths.y) / widestStep, length / mostTaps);
    size_t level = 0;
    for (; width > 1 && level + 1 < m_levels.size(); ++level) {
        width /= 2;
        length /= 2;
    }
    const int taps = static_cast<int>(std::min(length + 1, mostTaps));
    const Image& image = *m_levels[level];
    return visitSampleType(image.type(), [&]<class Sample>(Sample) {
        vec4 sum(0);
        for (int tap = 0; tap < taps; ++tap)
            sum += bilinear<Sample>(image, uv + longSide * ((tap + 0.5F) / taps - 0.5F));
        return sum / static_cast<float>(taps);
    });
}

} // namespace spolvero
