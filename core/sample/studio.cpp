#include "sample/studio.h"

#include "base/parallel.h"
#include "image/colour.h"
#include "sample/glaze.h"
#include "sample/vase.h"

#include <algorithm>
#include <numbers>

namespace spolvero::sample {
namespace {

constexpr int samplesPerSide = 3;
constexpr int rowsPerBand = 16;
constexpr vec3 backdrop{74, 72, 72};

/// Each as long as the area round its position.
std::vector<vec3> areaNormals(const Mesh& mesh) {
    std::vector<vec3> normals(mesh.positions.size(), vec3(0));
    for (size_t t = 0; t < mesh.triangles.size(); ++t) {
        const vec3 area = glm::cross(mesh.corner(t, 1) - mesh.corner(t, 0), mesh.corner(t, 2) - mesh.corner(t, 0));
        for (int k = 0; k < 3; ++k)
            normals[mesh.triangles[t][k]] += area / 6.0F;
    }
    return normals;
}

/// Sky light, less the form factors of a coarse vase's patches, which gives soft occlusion without noise.
std::vector<float> brightnessOf(const std::vector<vec3>& positions, const std::vector<vec3>& normals) {
    const Mesh coarse = vaseMesh(16);
    const std::vector<vec3> patches = areaNormals(coarse);
    std::vector<float> brightness(positions.size());
    parallelFor(positions.size(), [&](size_t i) {
        float hidden = 0;
        for (size_t patch = 0; patch < patches.size(); ++patch) {
            const vec3 offset = coarse.positions[patch] - positions[i];
            const float above = glm::dot(offset, normals[i]);
            if (above > 0) {
                const float squared = glm::dot(offset, offset) + 0.0004F;
                hidden += above * std::max(0.0F, -glm::dot(offset, patches[patch])) / (squared * squared);
            }
        }
        const float sky = 0.86F + 0.14F * normals[i].y;
        brightness[i] = srgbFromLinear(sky * std::exp(-1.9F * hidden / std::numbers::pi_v<float>));
    });
    return brightness;
}

/// What the camera meets: UV and brightness, each times the last member, which is 1 / depth or 0 for the backdrop.
using Sample = vec4;

struct ScreenTriangle {
    vec2 corners[3];
    Sample values[3];
};

float cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

void draw(const ScreenTriangle& triangle, int top, ivec2 size, std::vector<Sample>& samples) {
    const auto& [a, b, c] = triangle.corners;
    const Sample toB = (triangle.values[1] - triangle.values[0]) / cross(b - a, c - a);
    const Sample toC = (triangle.values[2] - triangle.values[0]) / cross(b - a, c - a);
    const Sample perX = toB * (c.y - a.y) - toC * (b.y - a.y);
    const Sample perY = toC * (b.x - a.x) - toB * (c.x - a.x);
    const int firstRow = std::max<int>(top, std::ceil(std::min({a.y, b.y, c.y})));
    const int endRow = std::min<int>(top + size.y, std::ceil(std::max({a.y, b.y, c.y})));
    for (int y = firstRow; y < endRow; ++y) {
        float left = size.x;
        float right = 0;
        for (int k = 0; k < 3; ++k) {
            // In the same order from both sides of an edge, so that neighbours leave no crack.
            const auto [upper, lower] = std::minmax(triangle.corners[k], triangle.corners[(k + 1) % 3],
                                                    [](vec2 p, vec2 q) { return p.y < q.y; });
            if (upper.y <= y && y < lower.y) {
                const float x = glm::mix(upper.x, lower.x, (y - upper.y) / (lower.y - upper.y));
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        const Sample rowStart = triangle.values[0] + perY * (y - a.y);
        const int end = std::min<int>(size.x, std::ceil(right));
        for (int x = std::max<int>(0, std::ceil(left)); x < end; ++x) {
            const Sample value = rowStart + perX * (x - a.x);
            Sample& nearest = samples[(y - top) * size.x + x];
            if (value.w > nearest.w)
                nearest = value;
        }
    }
}

vec3 colourOf(const Sample& sample, const Image& glaze) {
    if (sample.w == 0)
        return backdrop;
    const vec3 met = vec3(sample) * (1 / sample.w);
    const ivec2 at = glm::clamp(ivec2(vec2(met.x, 1 - met.y) * vec2(glaze.size())), ivec2(0), glaze.size() - 1);
    const uint8_t* texel = glaze.row(at.y) + 4 * at.x;
    return vec3(texel[0], texel[1], texel[2]) * met.z;
}

} // namespace

Studio::Studio() : m_mesh(vaseMesh(96)), m_normals(areaNormals(m_mesh)), m_glaze(paintGlaze()) {
    for (size_t i = 0; i < m_normals.size(); ++i) {
        const vec3 position = m_mesh.positions[i];
        const bool onAxis = position.x == 0 && position.z == 0;
        m_normals[i] = onAxis ? vec3(0, position.y > 0.5F ? 1 : -1, 0) : glm::normalize(m_normals[i]);
    }
    m_brightness = brightnessOf(m_mesh.positions, m_normals);
}

Image Studio::photograph(const Pose& pose) const {
    constexpr ivec2 bandSize = samplesPerSide * ivec2(photoSize.x, rowsPerBand);
    std::vector<ScreenTriangle> facing;
    for (size_t t = 0; t < m_mesh.triangles.size(); ++t) {
        ScreenTriangle triangle;
        for (int k = 0; k < 3; ++k) {
            const dvec3 point = pose.toCamera(m_mesh.corner(t, k));
            const dvec2 pixel = dvec2(point) / point.z * focalLength + dvec2(photoSize) / 2.0;
            triangle.corners[k] = pixel * double{samplesPerSide} - 0.5;
            triangle.values[k] =
                Sample(m_mesh.uvs[3 * t + k], m_brightness[m_mesh.triangles[t][k]], 1) / static_cast<float>(point.z);
        }
        if (cross(triangle.corners[1] - triangle.corners[0], triangle.corners[2] - triangle.corners[0]) < 0)
            facing.push_back(triangle);
    }

    Image photo(photoSize, SampleType::Byte);
    std::vector<Sample> samples;
    for (int top = 0; top < photoSize.y; top += rowsPerBand) {
        samples.assign(bandSize.x * bandSize.y, Sample(0));
        const int firstSample = samplesPerSide * top;
        for (const ScreenTriangle& triangle : facing) {
            const auto [low, high] = std::minmax({triangle.corners[0].y, triangle.corners[1].y, triangle.corners[2].y});
            if (high >= firstSample && low < firstSample + bandSize.y)
                draw(triangle, firstSample, bandSize, samples);
        }
        for (int y = 0; y < rowsPerBand; ++y) {
            uint8_t* pixel = photo.row(top + y);
            for (int x = 0; x < photoSize.x; ++x, pixel += 4) {
                vec3 sum(0);
                for (int row = samplesPerSide * y; row < samplesPerSide * (y + 1); ++row) {
                    for (int column = samplesPerSide * x; column < samplesPerSide * (x + 1); ++column)
                        sum += colourOf(samples[row * bandSize.x + column], m_glaze);
                }
                for (int channel = 0; channel < 3; ++channel)
                    pixel[channel] = static_cast<uint8_t>(sum[channel] / (samplesPerSide * samplesPerSide));
                pixel[3] = 255;
            }
        }
    }
    return photo;
}

} // namespace spolvero::sample
