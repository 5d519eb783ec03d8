#include "sample/vase.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace spolvero::sample {
namespace {

using Curve = std::vector<vec2>;

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr int stepsPerKnot = 4;
constexpr Box2 bodyUvs{{0.006F, 0.006F}, {0.994F, 0.9F}};
constexpr vec2 handleRadii{0.019F, 0.029F};

/// Radius and height, zone by zone.
const std::vector<Curve> bodyKnots{
    {{0, 0.008}, {0.1, 0.008}, {0.135, 0}},
    {{0.16, 0}, {0.168, 0.016}, {0.16, 0.032}},
    {{0.146, 0.037}, {0.105, 0.058}, {0.068, 0.092}},
    {{0.052, 0.122}, {0.068, 0.134}, {0.074, 0.146}, {0.066, 0.158}},
    {{0.058, 0.168}, {0.1, 0.195}, {0.165, 0.25}},
    {{0.218, 0.32}, {0.27, 0.43}, {0.296, 0.545}, {0.284, 0.645}},
    {{0.25, 0.715}, {0.195, 0.77}, {0.135, 0.8}},
    {{0.112, 0.81}, {0.116, 0.828}},
    {{0.1, 0.838}, {0.087, 0.885}, {0.093, 0.94}},
    {{0.116, 0.98}, {0.142, 0.995}, {0.148, 1.01}, {0.137, 1.022}},
    {{0.122, 1.025}, {0.102, 1.056}, {0.06, 1.083}},
    {{0.024, 1.095}, {0.015, 1.11}, {0.033, 1.128}, {0.036, 1.15}, {0.016, 1.176}, {0, 1.188}},
};

/// Both ends lie inside the body.
const Curve handleKnots{{0.225, 0.7}, {0.265, 0.74}, {0.305, 0.77},  {0.345, 0.82},  {0.358, 0.89}, {0.33, 0.955},
                        {0.27, 0.98}, {0.21, 0.965}, {0.165, 0.925}, {0.125, 0.903}, {0.075, 0.905}};

/// A quadratic B-spline from the first knot to the last.
Curve smoothed(const Curve& knots) {
    const int count = static_cast<int>(knots.size());
    Curve points;
    for (int step = 0; step <= count * stepsPerKnot; ++step) {
        const auto knot = [&](int offset) { return knots[std::clamp(step / stepsPerKnot + offset, 0, count - 1)]; };
        const float t = static_cast<float>(step % stepsPerKnot) / stepsPerKnot;
        points.push_back(knot(0) + (knot(-1) - knot(0)) * ((1 - t) * (1 - t) / 2) + (knot(1) - knot(0)) * (t * t / 2));
    }
    return points;
}

std::vector<float> distancesAlong(const Curve& curve) {
    std::vector<float> distances{0};
    for (size_t i = 1; i < curve.size(); ++i)
        distances.push_back(distances.back() + glm::distance(curve[i - 1], curve[i]));
    return distances;
}

Curve bodyProfile() {
    Curve knots;
    for (const Curve& zone : bodyKnots)
        knots.append_range(zone);
    return smoothed(knots);
}

/// Adds a ring of `sides` vertices for each point of `spine`. A ring that is a single point closes the tube.
template <class PositionAt, class UvAt>
void addTube(Mesh& mesh, const Curve& spine, int sides, const PositionAt& positionAt, const UvAt& uvAt) {
    const std::vector<float> distances = distancesAlong(spine);
    const int rings = static_cast<int>(spine.size());
    const auto first = static_cast<uint32_t>(mesh.positions.size());
    for (int ring = 0; ring < rings; ++ring) {
        for (int side = 0; side < sides; ++side)
            mesh.positions.push_back(positionAt(ring, fullTurn * side / sides));
    }
    const auto addTriangle = [&](const std::array<ivec2, 3>& corners) {
        uvec3 triangle;
        for (int k = 0; k < 3; ++k)
            triangle[k] = first + corners[k].y * sides + corners[k].x % sides;
        mesh.triangles.push_back(triangle);
        if (mesh.faceNormal(mesh.triangles.size() - 1) == dvec3(0))
            return mesh.triangles.pop_back();
        for (const ivec2 corner : corners)
            mesh.uvs.push_back(uvAt(static_cast<float>(corner.x) / sides, distances[corner.y] / distances.back()));
    };
    for (int ring = 0; ring + 1 < rings; ++ring) {
        for (int side = 0; side < sides; ++side) {
            addTriangle({{{side, ring}, {side + 1, ring}, {side + 1, ring + 1}}});
            addTriangle({{{side, ring}, {side + 1, ring + 1}, {side, ring + 1}}});
        }
    }
}

void addBody(Mesh& mesh, int sides) {
    const Curve profile = bodyProfile();
    addTube(
        mesh, profile, sides,
        [&](int ring, float angle) {
            return vec3(-profile[ring].x * std::cos(angle), profile[ring].y, profile[ring].x * std::sin(angle));
        },
        [](float round, float up) { return bodyUvs.low + vec2(round, up) * bodyUvs.size(); });
}

void addHandle(Mesh& mesh, int handle, int sides) {
    const Curve spine = smoothed(handleKnots);
    const int last = static_cast<int>(spine.size()) - 1;
    const vec3 halfTurn = handle == 0 ? vec3(1) : vec3(-1, 1, -1);
    const Box2 uvs = handleStrip(handle).uvs;
    addTube(
        mesh, spine, sides,
        [&](int ring, float angle) {
            const vec2 along = glm::normalize(spine[std::min(ring + 1, last)] - spine[std::max(ring - 1, 0)]);
            const float flare = 1 + 0.45F * std::pow(2.0F * ring / last - 1, 4.0F);
            const vec2 radii = handleRadii * flare;
            const vec2 inPlane = spine[ring] + vec2(-along.y, along.x) * radii.x * std::cos(angle);
            return halfTurn * vec3(inPlane, radii.y * std::sin(angle));
        },
        [&](float round, float along) { return uvs.low + vec2(along, 1 - round) * uvs.size(); });
}

} // namespace

Mesh vaseMesh(int sides) {
    Mesh mesh;
    addBody(mesh, sides);
    for (const int handle : {0, 1})
        addHandle(mesh, handle, sides / 4);
    mesh.parts.push_back({"vase", 0, static_cast<uint32_t>(mesh.triangles.size()), 0, true});
    return mesh;
}

Strip zoneStrip(Zone zone) {
    const Curve profile = bodyProfile();
    const std::vector<float> distances = distancesAlong(profile);
    const auto firstRingOf = [&](size_t index) {
        size_t knots = 0;
        for (size_t below = 0; below < index; ++below)
            knots += bodyKnots[below].size();
        return index == 0 ? 0 : std::min(knots * stepsPerKnot + stepsPerKnot / 2, profile.size() - 1);
    };
    const size_t bottom = firstRingOf(static_cast<size_t>(zone));
    const size_t top = firstRingOf(static_cast<size_t>(zone) + 1);
    const auto vAt = [&](size_t ring) { return bodyUvs.low.y + bodyUvs.size().y * distances[ring] / distances.back(); };
    const float radius = std::ranges::max_element(&profile[bottom], &profile[top], {}, [](vec2 p) { return p.x; })->x;
    return {{{bodyUvs.low.x, vAt(bottom)}, {bodyUvs.high.x, vAt(top)}},
            {fullTurn * radius, distances[top] - distances[bottom]}};
}

Strip handleStrip(int handle) {
    const vec2 low(0.006F + 0.5F * handle, 0.912F);
    return {{low, low + vec2(0.488F, 0.082F)},
            {distancesAlong(smoothed(handleKnots)).back(), fullTurn * (handleRadii.x + handleRadii.y) / 2}};
}

} // namespace spolvero::sample
