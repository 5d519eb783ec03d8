#include "rays/texture_place.h"

#include "geometry/udim.h"

#include <glm/matrix.hpp>

namespace spolvero {

std::optional<TexturePlace> texturePlaceOf(const Document& document, SurfaceSpot spot, const glm::mat2x3& sides) {
    // A sliver's UVs say little about the texture far beyond it.
    constexpr double mostEdges = 16;
    const Mesh& mesh = document.model->mesh;
    const Part& part = mesh.parts[mesh.partOf(spot.triangle)];
    if (!part.hasUvs)
        return std::nullopt;
    const vec2* uv = &mesh.uvs[3 * size_t{spot.triangle}];
    const glm::dmat2 uvEdges(dvec2(uv[1]) - dvec2(uv[0]), dvec2(uv[2]) - dvec2(uv[0]));
    const vec3 first = mesh.corner(spot.triangle, 0);
    const glm::dmat2x3 edges(dvec3(mesh.corner(spot.triangle, 1) - first),
                             dvec3(mesh.corner(spot.triangle, 2) - first));
    const glm::dmat3x2 across = glm::transpose(edges);
    glm::dmat2 footprint = uvEdges * glm::inverse(across * edges) * (across * glm::dmat2x3(sides));
    const double longest = mostEdges * std::max(glm::length(uvEdges[0]), glm::length(uvEdges[1]));
    for (int side = 0; side < 2; ++side) {
        const double length = glm::length(footprint[side]);
        footprint[side] = std::isnormal(length) ? footprint[side] * std::min(1.0, longest / length) : dvec2(0);
    }

    const vec3 weights = spot.inwards().weights;
    const dvec2 at = dvec2(uv[0]) + uvEdges * dvec2(weights.y, weights.z);
    const int udim = document.sets[part.material].udim ? udimOfSquare(glm::floor(at)) : firstUdim;
    // The square is that of a point just inside the triangle, but the place within it is exact.
    const dvec2 exact = dvec2(uv[0]) + uvEdges * dvec2(spot.weights.y, spot.weights.z);
    return TexturePlace{{static_cast<int>(part.material), udim}, exact - glm::floor(at), footprint};
}

} // namespace spolvero
