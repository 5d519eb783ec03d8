#include "geometry/udim.h"

#include "geometry/uv_triangle.h"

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

/// From the middle of a tile: 0.5 on its border.
float reachIn(int udim, vec2 uv) {
    const vec2 offCentre = glm::abs(uv - vec2(squareOfUdim(udim)) - 0.5F);
    return std::max(offCentre.x, offCentre.y);
}

} // namespace

int udimOfTriangle(const Mesh& mesh, size_t triangle) {
    const vec2* uv = &mesh.uvs[3 * triangle];
    return udimOfSquare(glm::floor((uv[0] + uv[1] + uv[2]) / 3.0F));
}

double uvArea(const Mesh& mesh, const Part& part) {
    double doubleArea = 0;
    for (size_t i = 0; i < part.triangleCount; ++i) {
        const vec2* uv = &mesh.uvs[3 * (part.firstTriangle + i)];
        doubleArea += std::abs(UvTriangle{{uv[0], uv[1], uv[2]}}.doubleArea());
    }
    return doubleArea / 2;
}

double uvArea(const Mesh& mesh, size_t material) {
    double area = 0;
    for (const Part& part : mesh.parts)
        area += part.material == material ? uvArea(mesh, part) : 0;
    return area;
}

UvSquares findUvSquares(const Mesh& mesh, size_t material) {
    std::set<int> udims;
    std::set<int> entered; // by more than an overhang
    std::vector<BorderCorner> onBorders;
    bool keepsToSquares = true;
    for (const Part& part : mesh.parts) {
        if (part.material != material || !part.hasUvs)
            continue;
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            const int udim = udimOfTriangle(mesh, triangle);
            udims.insert(udim);
            const vec2* uvs = &mesh.uvs[3 * triangle];
            if (reachIn(udim, (uvs[0] + uvs[1] + uvs[2]) / 3.0F) < 0.5F - allowedOverhang)
                entered.insert(udim);
            for (int k = 0; k < 3; ++k) {
                const vec2 uv = uvs[k];
                const float reach = reachIn(udim, uv);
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
            entered.size() > 1 && keepsToSquares &&
                std::ranges::adjacent_find(onBorders, joinsSquares) == onBorders.end()};
}

} // namespace spolvero
