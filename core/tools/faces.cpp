#include "tools/faces.h"

#include "document/selection.h"
#include "geometry/disjoint_sets.h"
#include "geometry/udim.h"
#include "geometry/uv_triangle.h"

#include <algorithm>
#include <bit>

namespace spolvero {
namespace {

/// Joins the triangles that have the same key.
template <class Key>
void joinAlike(std::vector<std::pair<Key, uint32_t>> keyed, DisjointSets& sets) {
    std::sort(keyed.begin(), keyed.end());
    for (size_t i = 1; i < keyed.size(); ++i) {
        if (keyed[i].first == keyed[i - 1].first)
            sets.join(keyed[i].second, keyed[i - 1].second);
    }
}

void joinPolygons(const Mesh& mesh, DisjointSets& sets) {
    std::vector<std::pair<std::pair<uint32_t, uint32_t>, uint32_t>> edges;
    for (uint32_t triangle = 0; triangle < mesh.innerEdges.size(); ++triangle) {
        const uvec3& vertices = mesh.triangles[triangle];
        for (int k = 0; k < 3; ++k) {
            if (mesh.innerEdges[triangle] >> k & 1)
                edges.emplace_back(std::minmax(vertices[k], vertices[(k + 1) % 3]), triangle);
        }
    }
    joinAlike(std::move(edges), sets);
}

/// By place and not by vertex, since files split vertices along hard edges too.
void joinIslands(const Mesh& mesh, DisjointSets& sets) {
    const auto bits = [](float value) { return std::bit_cast<uint32_t>(value + 0.0F); };
    std::vector<std::pair<std::array<uint32_t, 6>, uint32_t>> corners;
    // Most corners repeat the last one on their vertex, and need no sorting.
    constexpr uint32_t none = std::numeric_limits<uint32_t>::max();
    std::vector<uint32_t> lastOnVertex(mesh.positions.size(), none);
    for (const Part& part : mesh.parts) {
        for (uint32_t corner = 3 * part.firstTriangle; corner < 3 * (part.firstTriangle + part.triangleCount);
             ++corner) {
            const uint32_t vertex = mesh.triangles[corner / 3][static_cast<int>(corner % 3)];
            const vec2 uv = mesh.uvs[corner];
            const vec3 at = mesh.positions[vertex];
            const std::array key{bits(uv.x), bits(uv.y), bits(at.x), bits(at.y), bits(at.z), part.material};
            uint32_t& last = lastOnVertex[vertex];
            if (last != none && corners[last].first == key) {
                sets.join(corner / 3, corners[last].second);
            } else {
                last = static_cast<uint32_t>(corners.size());
                corners.emplace_back(key, corner / 3);
            }
        }
    }
    joinAlike(std::move(corners), sets);
}

void joinParts(const Mesh& mesh, bool byMaterial, DisjointSets& sets) {
    std::map<uint32_t, uint32_t> firstOfMaterial;
    for (const Part& part : mesh.parts) {
        if (part.triangleCount == 0)
            continue;
        const uint32_t first = byMaterial ? firstOfMaterial.try_emplace(part.material, part.firstTriangle).first->second
                                          : part.firstTriangle;
        for (uint32_t i = 0; i < part.triangleCount; ++i)
            sets.join(first, part.firstTriangle + i);
    }
}

vec3 colourOf(const Mesh& mesh, size_t triangle) {
    const uvec3& vertices = mesh.triangles[triangle];
    return (mesh.colours[vertices.x] + mesh.colours[vertices.y] + mesh.colours[vertices.z]) / 3.0F;
}

} // namespace

FaceGroups::FaceGroups(const Mesh& mesh, FaceGrouping grouping) : m_groups(mesh.triangles.size()) {
    DisjointSets sets(m_groups.size());
    if (grouping == FaceGrouping::Face)
        joinPolygons(mesh, sets);
    else if (grouping == FaceGrouping::Island)
        joinIslands(mesh, sets);
    else if (grouping != FaceGrouping::Triangle)
        joinParts(mesh, grouping == FaceGrouping::Material, sets);
    for (uint32_t triangle = 0; triangle < m_groups.size(); ++triangle)
        m_groups[triangle] = sets.find(triangle);
}

FaceFlags FaceGroups::around(const std::vector<uint32_t>& triangles) const {
    FaceFlags chosen(m_groups.size());
    for (const uint32_t triangle : triangles)
        chosen[m_groups[triangle]] = 1;
    FaceFlags faces(m_groups.size());
    std::ranges::transform(m_groups, faces.begin(), [&](uint32_t group) { return chosen[group]; });
    return faces;
}

std::shared_ptr<const FaceGroups> FaceGroupCache::of(const std::shared_ptr<const Model>& model, FaceGrouping grouping) {
    if (m_model.lock() != model || m_grouping != grouping)
        m_groups = std::make_shared<const FaceGroups>(model->mesh, grouping);
    m_model = model;
    m_grouping = grouping;
    return m_groups;
}

FaceFlags shownFaces(const Document& document) {
    const Mesh& mesh = document.model->mesh;
    FaceFlags shown(mesh.triangles.size(), 1);
    if (document.hiddenFaces)
        std::ranges::transform(*document.hiddenFaces, shown.begin(), std::logical_not());
    for (size_t part = 0; part < mesh.parts.size(); ++part) {
        if (document.parts[part].hidden)
            std::fill_n(shown.begin() + mesh.parts[part].firstTriangle, mesh.parts[part].triangleCount, 0);
    }
    return shown;
}

FaceFlags facesColouredLike(const Mesh& mesh, uint32_t triangle, float tolerance) {
    const vec3 wanted = colourOf(mesh, triangle);
    FaceFlags faces(mesh.triangles.size());
    for (size_t other = 0; other < faces.size(); ++other)
        faces[other] = glm::all(glm::lessThanEqual(glm::abs(colourOf(mesh, other) - wanted), vec3(tolerance)));
    return faces;
}

FaceFlags selectedFaces(const Document& document) {
    const Mesh& mesh = document.model->mesh;
    FaceFlags faces(mesh.triangles.size());
    if (!document.selection)
        return faces;
    const Selection& selection = *document.selection;
    for (const Part& part : mesh.parts) {
        const TextureSet& set = document.sets[part.material];
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            const vec2* uv = &mesh.uvs[3 * triangle];
            const auto image = selection.coverage.find(
                {static_cast<int>(part.material), set.udim ? udimOfTriangle(mesh, triangle) : firstUdim});
            const bool covered = part.hasUvs && image != selection.coverage.end() &&
                                 image->second.texel(texelOfUv((uv[0] + uv[1] + uv[2]) / 3.0F, set.size)).a >= 0.5F;
            faces[triangle] = covered != selection.inverted;
        }
    }
    return faces;
}

double texelsOf(const Document& document, const FaceFlags& faces) {
    const Mesh& mesh = document.model->mesh;
    double texels = 0;
    for (const Part& part : mesh.parts) {
        const dvec2 size = document.sets[part.material].size;
        for (size_t face = part.firstTriangle; face < part.firstTriangle + part.triangleCount; ++face) {
            const vec2* uv = &mesh.uvs[3 * face];
            if (faces[face])
                texels += std::abs(UvTriangle{{uv[0], uv[1], uv[2]}}.doubleArea()) / 2 * size.x * size.y;
        }
    }
    return texels;
}

double selectedTexels(const Document& document) {
    if (!document.selection || document.selection->inverted)
        return texelsOf(document, shownFaces(document));
    double texels = 0;
    for (const auto& [canvas, shares] : document.selection->coverage)
        shares.forEachTile([&](ivec2, const SharedTile&) { texels += tileSide * tileSide; });
    return texels;
}

} // namespace spolvero
