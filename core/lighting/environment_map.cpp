#include "lighting/environment_map.h"

#include "lighting/panorama.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace spolvero {
namespace {

constexpr int narrowestLevel = 16; // is blurred for a roughness of 1
constexpr int irradianceLevel = 64;

int levelWithWidth(ivec2 size, int width) {
    return std::countr_zero(static_cast<unsigned>(size.x / width));
}

Target uploaded(const Image& panorama) {
    const auto width = static_cast<int>(std::bit_ceil<unsigned>(std::clamp(panorama.size().x, 256, widestPanorama)));
    Target target({width, width / 2}, Format::Rgba32F);
    target.texture.upload({ivec2(0), target.texture.size()}, linearLightOf(panorama, target.texture.size()).row(0));
    return target;
}

Texture withRoomForLevels(const Target& panorama) {
    const ivec2 size = panorama.texture.size();
    Texture levels = Texture::withLevels(size, Format::Rgba32F, levelWithWidth(size, narrowestLevel) + 1);
    levels.filterSmoothly(true);
    panorama.framebuffer.copy({ivec2(0), size}, levels, ivec2(0));
    return levels;
}

/// Spherical harmonics up to the second band, each already convolved with the cosine lobe.
std::array<glm::mat3, 3> irradianceOf(const Texture& mipmaps) {
    constexpr ivec2 size(irradianceLevel, irradianceLevel / 2);
    std::vector<vec4> texels(size.x * size.y);
    Framebuffer({&mipmaps}, levelWithWidth(mipmaps.size(), size.x)).read({ivec2(0), size}, texels.data());
    std::array<glm::mat3, 3> terms{glm::mat3(0), glm::mat3(0), glm::mat3(0)};
    float total = 0;
    for (int i = 0; i < size.x * size.y; ++i) {
        const vec2 angles =
            (vec2(ivec2(i % size.x, i / size.x) - size / 2) + 0.5F) * (std::numbers::pi_v<float> / size.y);
        const float area = std::cos(angles.y);
        const vec3 n(std::sin(angles.x) * area, std::sin(angles.y), std::cos(angles.x) * area);
        const vec3 light = vec3(texels[i]) * area;
        terms[0] += glm::outerProduct(light, vec3(1, 2 * n.x, 2 * n.y));
        terms[1] += glm::outerProduct(light, vec3(2 * n.z, 3.75F * n.x * n.y, 3.75F * n.y * n.z));
        terms[2] += glm::outerProduct(
            light, vec3(3.75F * n.x * n.z, 0.9375F * (n.x * n.x - n.y * n.y), 0.3125F * (3 * n.z * n.z - 1)));
        total += area;
    }
    for (glm::mat3& term : terms)
        term /= total;
    return terms;
}

} // namespace

EnvironmentMap::EnvironmentMap(Gpu& gpu, const Image& panorama) : EnvironmentMap(gpu, uploaded(panorama)) {}

EnvironmentMap::EnvironmentMap(Gpu& gpu, const Target& panorama) : m_levels(withRoomForLevels(panorama)) {
    Texture source = withRoomForLevels(panorama);
    source.generateMipmaps();
    m_irradiance = irradianceOf(source);

    const int samplesPerLevel = std::clamp(source.size().x * source.size().y, 1 << 17, 1 << 20);
    const Program& program = gpu.use("lighting/prefilter.frag").set("source", source);
    for (int level = 1; level <= levelWithWidth(source.size(), narrowestLevel); ++level) {
        const ivec2 size = source.size() >> level;
        const Framebuffer framebuffer({&m_levels}, level);
        framebuffer.bind();
        program.set("size", vec2(size))
            .set("alpha", float{narrowestLevel} / size.x)
            .set("sampleCount", std::clamp(samplesPerLevel / (size.x * size.y), 4, 256));
        gpu.draw();
    }
}

void EnvironmentMap::bind(const Program& program, const glm::dmat3& environmentFromWorld, float gain) const {
    program.set("environment", m_levels)
        .set("environmentFromWorld", glm::mat3(environmentFromWorld))
        .set("environmentGain", gain)
        .set("sharpestAlpha", float{narrowestLevel} / m_levels.size().x)
        .set("irradiance0", m_irradiance[0])
        .set("irradiance1", m_irradiance[1])
        .set("irradiance2", m_irradiance[2]);
}

} // namespace spolvero
