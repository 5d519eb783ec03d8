#include "lighting/panorama.h"

#include "base/parallel.h"
#include "camera/cube_faces.h"
#include "image/colour.h"
#include "image/image_operations.h"

#include <algorithm>
#include <numbers>

namespace spolvero {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float brightest = 1e5F;

/// `place` runs from 0 to 1 over a picture of floats.
vec3 interpolated(const Image& image, vec2 place) {
    const vec2 at = glm::clamp(place * vec2(image.size()) - 0.5F, vec2(0), vec2(image.size() - 1));
    const ivec2 first(at);
    const ivec2 second = glm::min(first + 1, image.size() - 1);
    const vec2 past = at - vec2(first);
    const auto along = [&](int y) {
        return glm::mix(image.row<vec4>(y)[first.x], image.row<vec4>(y)[second.x], past.x);
    };
    return glm::mix(along(first.y), along(second.y), past.y);
}

} // namespace

Image panoramaOf(int width, const std::function<vec3(vec3)>& lightFrom) {
    Image panorama({width, width / 2}, SampleType::Float);
    const auto angleOf = [&](int pixel, int count) { return (pixel + 0.5F - 0.5F * count) * 2 * pi / width; };
    parallelFor(panorama.size().y, [&](int y) {
        const float latitude = angleOf(y, panorama.size().y);
        const vec2 ring(std::cos(latitude), std::sin(latitude));
        for (int x = 0; x < width; ++x) {
            const float longitude = angleOf(x, width);
            const vec3 direction(std::sin(longitude) * ring.x, ring.y, std::cos(longitude) * ring.x);
            panorama.row<vec4>(y)[x] = vec4(srgbFromLinear(lightFrom(direction)), 1);
        }
    });
    return panorama;
}

Image panoramaOfFaces(std::span<const Image> faces) {
    constexpr int largestFace = widestPanorama / 3;
    std::vector<Image> lights;
    std::vector<glm::mat3> rotations;
    for (const Camera& camera : cubeFaceCameras({}, 2)) {
        const Image& face = faces[lights.size()];
        lights.push_back(linearLightOf(face, fitWithin(face.size(), largestFace)));
        rotations.emplace_back(camera.pose.cameraFromWorld);
    }
    return panoramaOf(std::clamp(4 * faces[0].size().x, 256, widestPanorama), [&](vec3 direction) {
        const auto nearest =
            std::ranges::max_element(rotations, {}, [&](const glm::mat3& each) { return (each * direction).z; });
        const vec3 inFace = *nearest * direction;
        return interpolated(lights[nearest - rotations.begin()], 0.5F + 0.5F * vec2(inFace) / inFace.z);
    });
}

Image panoramaOfMirrorBall(const Image& ball) {
    const Image light = linearLightOf(ball, fitWithin(ball.size(), widestPanorama / 2));
    // The last pixel of the rim is mixed with what lay behind the ball.
    const vec2 radius = glm::max(0.5F - 1.0F / vec2(light.size()), 0.0F);
    return panoramaOf(std::clamp(2 * light.size().x, 256, widestPanorama), [&](vec3 direction) {
        return interpolated(light, 0.5F + radius * vec2(glm::normalize(direction - vec3(0, 0, 1))));
    });
}

Image linearLightOf(const Image& image, ivec2 size) {
    Image light = converted(image, SampleType::Float);
    changePixels(light, [](vec4 pixel) {
        const vec3 linear = linearFromSrgb(vec3(pixel));
        return vec4(glm::mix(glm::clamp(linear, 0.0F, brightest), vec3(0), glm::isnan(linear)), 1);
    });
    return size == light.size() ? std::move(light) : resized(light, size);
}

Image encodedLight(Image linear) {
    changePixels(linear, [](vec4 pixel) { return vec4(srgbFromLinear(vec3(pixel)), 1); });
    return linear;
}

} // namespace spolvero
