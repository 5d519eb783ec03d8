#include "support/generated_meshes.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <random>
#include <tuple>

namespace spolvero::test {
namespace {

vec3 randomVector(std::mt19937& random) {
    std::uniform_real_distribution<float> range(-1, 1);
    return {range(random), range(random), range(random)};
}

uint32_t addPosition(Mesh& mesh, vec3 position) {
    mesh.positions.push_back(position);
    return mesh.positions.size() - 1;
}

} // namespace

void addSurface(Mesh& mesh, ivec2 quads, const std::function<vec3(vec2)>& positionAt) {
    const uint32_t row = quads.x + 1;
    for (int y = 0; y <= quads.y; ++y) {
        for (int x = 0; x <= quads.x; ++x) {
            const uint32_t last = addPosition(mesh, positionAt(vec2(x, y) / vec2(quads)));
            if (x > 0 && y > 0) {
                mesh.triangles.emplace_back(last - row - 1, last - row, last);
                mesh.triangles.emplace_back(last - row - 1, last, last - 1);
            }
        }
    }
}

void addBox(Mesh& mesh, vec3 low, vec3 high, int quadsPerSide) {
    for (int face = 0; face < 6; ++face) {
        addSurface(mesh, ivec2(quadsPerSide), [&](vec2 at) {
            const int side = face / 3;
            vec3 share;
            share[face % 3] = side;
            share[(face + 1) % 3] = at[1 - side];
            share[(face + 2) % 3] = at[side];
            return glm::mix(low, high, share);
        });
    }
}

Mesh lumpyBall(int quadsPerSide, uint32_t seed) {
    std::mt19937 random(seed);
    std::vector<vec3> waves(8);
    std::ranges::generate(waves, [&] { return 6.0F * randomVector(random); });
    Mesh mesh;
    addBox(mesh, vec3(-1), vec3(1), quadsPerSide);
    for (vec3& position : mesh.positions) {
        const vec3 outwards = glm::normalize(position);
        float radius = 1;
        for (const vec3 wave : waves)
            radius += 0.07F * std::sin(glm::dot(wave, outwards) + wave.x);
        position = outwards * radius;
    }
    return mesh;
}

Mesh torus(int quadsRound) {
    Mesh mesh;
    addSurface(mesh, {quadsRound, quadsRound / 3}, [](vec2 at) {
        const vec2 angles = glm::fract(at) * (2 * std::numbers::pi_v<float>);
        const float radius = 1 + 0.35F * std::cos(angles.y);
        return vec3(radius * std::cos(angles.x), radius * std::sin(angles.x), 0.35F * std::sin(angles.y));
    });
    return mesh;
}

Mesh roughened(Mesh mesh, float share, uint32_t seed) {
    std::mt19937 random(seed);
    double meanEdge = 0;
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
        meanEdge += glm::distance(mesh.corner(triangle, 0), mesh.corner(triangle, 1)) / mesh.triangles.size();
    std::map<std::tuple<float, float, float>, vec3> shifts;
    for (vec3& position : mesh.positions) {
        const auto shift = shifts.try_emplace({position.x, position.y, position.z}, randomVector(random)).first;
        position += shift->second * static_cast<float>(share * meanEdge);
    }
    return mesh;
}

Mesh damaged(Mesh mesh, uint32_t seed) {
    std::mt19937 random(seed);
    std::vector<uvec3> triangles;
    for (const uvec3 triangle : mesh.triangles) {
        const auto [a, b, c] = std::tuple(triangle.x, triangle.y, triangle.z);
        const vec3 middle = (mesh.positions[a] + mesh.positions[b]) / 2.0F;
        const float size = glm::distance(mesh.positions[a], mesh.positions[b]);
        const auto fault = random() % 400;
        if (fault >= 4)
            triangles.push_back(triangle);
        if (fault == 3 || fault == 4)
            triangles.emplace_back(a, c, b);
        if (fault == 5)
            triangles.push_back(triangle);
        if (fault == 6)
            triangles.emplace_back(a, b, addPosition(mesh, middle + size * randomVector(random)));
        if (fault == 7)
            triangles.emplace_back(b, a, addPosition(mesh, middle));
        if (fault == 8)
            triangles.emplace_back(a, a, c);
    }
    mesh.triangles = std::move(triangles);
    return mesh;
}

Mesh soup(const Mesh& mesh, uint32_t seed) {
    std::vector<uvec3> triangles = mesh.triangles;
    std::shuffle(triangles.begin(), triangles.end(), std::mt19937(seed));
    Mesh loose;
    for (uvec3 triangle : triangles) {
        for (int k = 0; k < 3; ++k)
            triangle[k] = addPosition(loose, mesh.positions[triangle[k]]);
        loose.triangles.push_back(triangle);
    }
    return loose;
}

} // namespace spolvero::test
