#include "geometry/udim.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace spolvero {
namespace {

constexpr float allowedOverhang = 0.02F;

/// A corner on a square's border, by which an island could continue into the next square.
struct BorderCorner {
    std::tuple<uint32_t, float, float> vertex;
    int udim;
    auto operator<=>(const BorderCorner&) const = default;
};

} // namespace

int udimOfTriangle(const Mesh& mesh, size_t triangle) {
    const vec2* uv = &mesh.uvs[3 * triangle];
    return udimOfSquare(glm::floor((uv[0] + uv[1] + uv[2]) / 3.0F));
}

UvSquares findUvSquares(const Mesh& mesh, size_t material) {
    std::set<int> udims;
    std::vector<BorderCorner> onBorders;
    bool keepsToSquares = true;
    for (const Part& part : mesh.parts) {
        if (part.material != material || !part.hasUvs)
            continue;
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            const int udim = udimOfTriangle(mesh, triangle);
            udims.insert(udim);
            for (int k = 0; k < 3; ++k) {
                const vec2 uv = mesh.uvs[3 * triangle + k];
                const vec2 offCentre = glm::abs(uv - vec2(squareOfUdim(udim)) - 0.5F);
                const float reach = std::max(offCentre.x, offCentre.y);
                if (reach > 0.5F + allowedOverhang) {
                    keepsToSquares = false;
                    const vec2 inwards = glm::sign(vec2(squareOfUdim(udim)) + 0.5F - uv) * allowedOverhang;
                    udims.insert(udimOfSquare(glm::floor(uv + inwards)));
                } else if (keepsToSquares && reach >= 0.5F - allowedOverhang) {
                    onBorders.push_back({{mesh.triangles[triangle][k], uv.x, uv.y}, udim});
                }
            }
        }
    }
    std::sort(onBorders.begin(), onBorders.end());
    const auto joinsSquares = [](const BorderCorner& a, const BorderCorner& b) {
        return a.vertex == b.vertex && a.udim != b.udim;
    };
    return {{udims.begin(), udims.end()},
            udims.size() > 1 && keepsToSquares &&
                std::ranges::adjacent_find(onBorders, joinsSquares) == onBorders.end()};
}

} // namespace spolvero
