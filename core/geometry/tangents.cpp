#include "geometry/tangents.h"

#include "base/parallel.h"
#include "geometry/uv_triangle.h"
#include "geometry/welding.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

namespace spolvero {
namespace {

constexpr float cosSharpestSmooth = 0.75F;

std::vector<vec3> vertexNormals(const Mesh& mesh) {
    std::vector<vec3> normals(mesh.positions.size(), vec3(0));
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const vec3 normal = mesh.faceNormal(triangle);
        for (int k = 0; k < 3; ++k)
            normals[mesh.triangles[triangle][k]] += normal * cornerWeight(mesh, 3 * triangle + k);
    }
    return normals;
}

/// A skinned model may be stored in one pose with the normals of another.
bool hasFittingNormals(const Mesh& mesh) {
    constexpr size_t mostChecked = 4096;
    size_t checked = 0;
    size_t backwards = 0;
    for (size_t corner = 0; corner < mesh.normals.size(); corner += mesh.normals.size() / mostChecked + 1, ++checked)
        backwards += glm::dot(dvec3(mesh.normals[corner]), mesh.areaVector(corner / 3)) < 0;
    return 50 * backwards < checked;
}

/// Of unit length, or zero.
vec3 directionAcross(vec3 vector, vec3 normal) {
    const dvec3 across = vector - normal * glm::dot(normal, vector);
    const double length = glm::length(across);
    return length > 0 ? across / length : dvec3(0);
}

/// Sums, at each vertex, the directions of +u on the triangles around it, as far as they hang together by edges with
/// the same normals and UVs on both sides and are mirrored alike. Works on its own split of each quad.
class TangentSolver {
public:
    TangentSolver(const Mesh& mesh, const std::vector<vec3>& normals)
        : m_mesh(mesh), m_normals(normals), m_sources(normals.size()), m_vertices(normals.size()),
          m_keys(normals.size()), m_faces(mesh.triangles.size()), m_tangents(normals.size()) {}

    std::vector<vec4> solve() && {
        std::ranges::iota(m_sources, 0U);
        forEachQuad([&](size_t first, const Quad& quad) { splitAlongShorterDiagonal(first, quad); });
        const std::vector<uint32_t> welded = firstEqual(m_mesh.positions);
        parallelFor(m_faces.size(), [&](size_t triangle) { measure(triangle, welded); });
        forEachQuad([&](size_t first, const Quad&) { mirrorAlike(m_faces[first], m_faces[first + 1]); });
        const CornersByVertex corners(m_vertices, welded.size());
        parallelRanges(welded.size(), [&](size_t begin, size_t end) {
            Scratch scratch;
            for (size_t vertex = begin; vertex < end; ++vertex)
                sumFans(corners.at(vertex), scratch);
        });
        forEachQuad([&](size_t first, const Quad& quad) { restoreSplit(first, quad); });
        return std::move(m_tangents);
    }

private:
    struct Face {
        vec3 alongU{0};
        float uvArea = 0; // negative where mirrored, and zero where the face has no say
    };
    /// Corners in order round it. The mesh's own diagonal joins the first and the third, which each have a twin.
    struct Quad {
        std::array<uint32_t, 4> corners;
        std::array<uint32_t, 4> twins;
    };
    struct Scratch {
        std::vector<std::pair<uint64_t, uint32_t>> keys; // each with a place among the vertex's corners
        std::vector<uint32_t> fans;
        std::vector<vec3> sums;
    };

    vec3 positionAt(uint32_t corner) const { return m_mesh.corner(corner / 3, static_cast<int>(corner % 3)); }

    std::optional<Quad> quadFrom(uint32_t first) const {
        const uint8_t own = m_mesh.innerEdges[first];
        const uint8_t next = m_mesh.innerEdges[first + 1];
        if (!std::has_single_bit(own) || !std::has_single_bit(next) || own > 4 || next > 4)
            return std::nullopt;
        const uint32_t from = 3 * first + std::countr_zero(own);
        const uint32_t back = 3 * (first + 1) + std::countr_zero(next);
        const Quad quad{{cornerAfter(from), cornerAfter(from, 2), from, cornerAfter(back, 2)},
                        {back, cornerAfter(from, 2), cornerAfter(back), cornerAfter(back, 2)}};
        for (const int k : {0, 2}) {
            const uint32_t a = quad.corners[k];
            const uint32_t b = quad.twins[k];
            if (positionAt(a) != positionAt(b) || m_mesh.uvs[a] != m_mesh.uvs[b] || m_normals[a] != m_normals[b])
                return std::nullopt;
        }
        return quad;
    }

    template <class Visit>
    void forEachQuad(const Visit& visit) const {
        if (m_mesh.innerEdges.size() < 2)
            return;
        parallelFor(m_mesh.innerEdges.size() - 1, [&](size_t first) {
            // Where copies of one face follow each other, none may go into two quads.
            if (const std::optional<Quad> quad = quadFrom(first); quad && !(first > 0 && quadFrom(first - 1)))
                visit(first, *quad);
        });
    }

    void splitAlongShorterDiagonal(size_t first, const Quad& quad) {
        const auto [a, b, c, d] = quad.corners;
        const auto lengthOf = [&](uint32_t from, uint32_t to) {
            const vec2 inUv = m_mesh.uvs[to] - m_mesh.uvs[from];
            const vec3 inSpace = positionAt(to) - positionAt(from);
            return std::pair(glm::dot(inUv, inUv), glm::dot(inSpace, inSpace));
        };
        const std::array split =
            lengthOf(b, d) < lengthOf(a, c) ? std::array{a, b, d, b, c, d} : std::array{a, b, c, a, c, d};
        std::ranges::copy(split, &m_sources[3 * first]);
    }

    void restoreSplit(size_t first, const Quad& quad) {
        std::array<vec4, 4> tangents{};
        for (size_t corner = 3 * first; corner < 3 * first + 6; ++corner) {
            vec4& tangent = tangents[std::ranges::find(quad.corners, m_sources[corner]) - quad.corners.begin()];
            const vec3 sum = vec3(tangent) + vec3(m_tangents[corner]);
            if (glm::dot(sum, sum) > 0)
                tangent = vec4(glm::normalize(sum), m_tangents[corner].w);
        }
        for (int k = 0; k < 4; ++k)
            m_tangents[quad.corners[k]] = m_tangents[quad.twins[k]] = tangents[k];
    }

    void measure(size_t triangle, const std::vector<uint32_t>& welded) {
        std::array<dvec3, 3> points;
        UvTriangle uv;
        for (int k = 0; k < 3; ++k) {
            const size_t corner = 3 * triangle + k;
            const uint32_t source = m_sources[corner];
            m_vertices[corner] = welded[m_mesh.triangles[source / 3][source % 3]];
            m_keys[corner] = hashWith(hashWith(hashWith(1, m_vertices[corner]), m_mesh.uvs[source]), m_normals[source]);
            points[k] = positionAt(source);
            uv.corners[k] = m_mesh.uvs[source];
        }
        const double area = uv.doubleArea();
        const dvec3 alongU = area * ((points[1] - points[0]) * (uv.corners[2].y - uv.corners[0].y) -
                                     (points[2] - points[0]) * (uv.corners[1].y - uv.corners[0].y));
        if (glm::length(alongU) > 0 && points[0] != points[1] && points[1] != points[2] && points[2] != points[0])
            m_faces[triangle] = {glm::normalize(alongU), static_cast<float>(area)};
    }

    static void mirrorAlike(Face& a, Face& b) {
        const float larger = std::abs(a.uvArea) >= std::abs(b.uvArea) ? a.uvArea : b.uvArea;
        a.uvArea = std::copysign(a.uvArea, larger);
        b.uvArea = std::copysign(b.uvArea, larger);
    }

    vec3 shareOf(uint32_t corner) const {
        const vec3 normal = m_normals[m_sources[corner]];
        const auto edge = [&](uint32_t steps) {
            return directionAcross(positionAt(m_sources[cornerAfter(corner, steps)]) - positionAt(m_sources[corner]),
                                   normal);
        };
        return directionAcross(m_faces[corner / 3].alongU, normal) *
               std::acos(glm::clamp(glm::dot(edge(1), edge(2)), -1.0F, 1.0F));
    }

    void sumFans(std::span<const uint32_t> corners, Scratch& scratch) {
        auto& [keys, fans, sums] = scratch;
        const auto areaAt = [&](uint32_t place) { return m_faces[corners[place] / 3].uvArea; };
        const auto fanOf = [&fans = scratch.fans](uint32_t place) {
            while (fans[place] != place)
                place = fans[place] = fans[fans[place]];
            return place;
        };
        keys.clear();
        fans.resize(corners.size());
        sums.assign(corners.size(), vec3(0));
        for (uint32_t place = 0; place < corners.size(); ++place) {
            fans[place] = place;
            const uint64_t own = hashWith(m_keys[corners[place]], areaAt(place) < 0);
            for (uint32_t steps = 1; steps < 3 && areaAt(place) != 0; ++steps)
                keys.emplace_back(hashWith(own, m_keys[cornerAfter(corners[place], steps)]), place);
        }
        const bool allHaveDirections = keys.size() == 2 * corners.size();
        std::ranges::sort(keys);
        for (size_t i = 1; i < keys.size(); ++i) {
            if (keys[i].first == keys[i - 1].first)
                fans[fanOf(keys[i].second)] = fanOf(keys[i - 1].second);
        }
        for (uint32_t place = 0; place < corners.size(); ++place)
            sums[fanOf(place)] += areaAt(place) != 0 ? shareOf(corners[place]) : vec3(0);
        for (uint32_t place = 0; place < corners.size(); ++place) {
            const vec3 sum = sums[fanOf(place)];
            m_tangents[corners[place]] = {
                glm::dot(sum, sum) > 1e-30F ? glm::normalize(sum) : anyTangent(m_normals[m_sources[corners[place]]]),
                areaAt(place) < 0 ? -1 : 1};
        }
        if (!allHaveDirections)
            lendDirections(corners, scratch);
    }

    /// A corner of a face without area in UV or in space follows one with the same UV and normal.
    void lendDirections(std::span<const uint32_t> corners, Scratch& scratch) {
        scratch.keys.clear();
        for (const uint32_t corner : corners) {
            if (m_faces[corner / 3].uvArea != 0)
                scratch.keys.emplace_back(m_keys[corner], corner);
        }
        std::ranges::sort(scratch.keys);
        for (const uint32_t corner : corners) {
            const auto lender = std::ranges::lower_bound(scratch.keys, std::pair(m_keys[corner], 0U));
            if (m_faces[corner / 3].uvArea == 0 && lender != scratch.keys.end() && lender->first == m_keys[corner])
                m_tangents[corner] = m_tangents[lender->second];
        }
    }

    const Mesh& m_mesh;
    const std::vector<vec3>& m_normals;
    std::vector<uint32_t> m_sources; // the mesh's corner that each of ours stands for
    std::vector<uint32_t> m_vertices;
    std::vector<uint64_t> m_keys; // equal where position, normal and UV are
    std::vector<Face> m_faces;
    std::vector<vec4> m_tangents;
};

} // namespace

float cornerWeight(const Mesh& mesh, size_t corner) {
    const auto edge = [&](size_t steps) {
        return glm::normalize(mesh.corner(corner / 3, (corner + steps) % 3) - mesh.corner(corner / 3, corner % 3));
    };
    const float cosine = glm::dot(edge(1), edge(2));
    return cosine < 1 ? 1 - cosine : 0;
}

std::vector<vec3> cornerNormals(const Mesh& mesh) {
    const std::vector<vec3> smooth = hasFittingNormals(mesh) ? std::vector<vec3>() : vertexNormals(mesh);
    std::vector<vec3> normals(3 * mesh.triangles.size());
    parallelFor(mesh.triangles.size(), [&](size_t triangle) {
        const vec3 flat = mesh.faceNormal(triangle);
        for (int k = 0; k < 3; ++k) {
            const size_t corner = 3 * triangle + k;
            const vec3 normal =
                glm::normalize(smooth.empty() ? mesh.normals[corner] : smooth[mesh.triangles[triangle][k]]);
            normals[corner] = glm::dot(normal, flat) > (smooth.empty() ? 0 : cosSharpestSmooth) ? normal : flat;
        }
    });
    return normals;
}

std::vector<vec4> cornerTangents(const Mesh& mesh, const std::vector<vec3>& normals) {
    return TangentSolver(mesh, normals).solve();
}

vec3 anyTangent(vec3 normal) {
    return directionAcross(std::abs(normal.x) < 0.7F ? vec3(1, 0, 0) : vec3(0, 1, 0), normal);
}

} // namespace spolvero
