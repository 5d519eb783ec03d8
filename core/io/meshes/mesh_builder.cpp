#include "io/meshes/mesh_builder.h"

#include "base/parallel.h"
#include "io/meshes/triangulation.h"
#include "io/model_file.h"

#include <algorithm>

namespace spolvero::meshes {
namespace {

/// False for NaN too. Squares of the largest values still fit a float.
template <class Vector>
bool isUsable(const Vector& vector) {
    return glm::all(glm::lessThan(glm::abs(vector), Vector(1e18)));
}

/// Zero unless the model is so far away that floats would lose detail; then a round point near its centre.
dvec3 originFor(const Box<dvec3>& bounds) {
    constexpr double furthestInSizes = 4;
    const double size = glm::length(bounds.size());
    if (size == 0 || glm::length(bounds.centre()) <= furthestInSizes * size)
        return dvec3(0);
    const double step = std::pow(10, std::floor(std::log10(size)) - 1);
    return glm::round(bounds.centre() / step) * step;
}

void checkTriangleCount(size_t count) {
    if (count > largestTriangleCount)
        throw Error(translate("Meshes", "has more than %1 million triangles").arg(largestTriangleCount / 1'000'000));
}

} // namespace

void makeOpaqueIfAlphaUnused(std::vector<vec4>& colours) {
    if (std::ranges::all_of(colours, [](const vec4& colour) { return colour.a == 0; })) {
        for (vec4& colour : colours)
            colour.a = 1;
    }
}

void MeshBuilder::expectTriangles(size_t count) {
    checkTriangleCount(count);
    m_mesh.triangles.reserve(count);
    m_mesh.uvs.reserve(3 * count);
}

void MeshBuilder::setPart(std::string_view name, uint32_t material) {
    if (material == m_part.material && name == m_part.name)
        return;
    m_part.name = name;
    m_part.material = material;
    m_partChanged = true;
}

void MeshBuilder::addPolygon(std::span<const Corner> corners, bool hasUvs) {
    if (corners.size() < 3)
        return;
    if (!std::ranges::all_of(corners, [&](const Corner& corner) { return isUsable(positions[corner.position]); })) {
        ++m_invalidPolygons;
        return;
    }
    checkTriangleCount(m_mesh.triangles.size() + corners.size() - 2);
    if (m_partChanged || hasUvs != m_part.hasUvs) {
        m_part.hasUvs = hasUvs;
        startRun();
    }
    m_runs.back().triangleCount += corners.size() - 2;
    if (corners.size() == 3) {
        addTriangle(corners[0], corners[1], corners[2]);
        return;
    }
    m_polygon.clear();
    for (const Corner& corner : corners)
        m_polygon.push_back(positions[corner.position]);
    triangulate(m_polygon, m_polygonTriangles);
    m_mesh.innerEdges.resize(m_mesh.triangles.size());
    for (const uvec3 triangle : m_polygonTriangles) {
        addTriangle(corners[triangle.x], corners[triangle.y], corners[triangle.z]);
        uint8_t inner = 0;
        for (int k = 0; k < 3; ++k)
            inner |= ((triangle[k] + 1) % corners.size() != triangle[(k + 1) % 3]) << k;
        m_mesh.innerEdges.push_back(inner);
    }
}

void MeshBuilder::startRun() {
    const auto [entry, isNew] =
        m_partNumbers.try_emplace({m_part.name, m_part.material, m_part.hasUvs}, m_mesh.parts.size());
    if (isNew)
        m_mesh.parts.push_back(m_part);
    m_runs.push_back({entry->second, static_cast<uint32_t>(m_mesh.triangles.size()), 0});
    m_partChanged = false;
}

void MeshBuilder::addTriangle(const Corner& a, const Corner& b, const Corner& c) {
    m_mesh.triangles.emplace_back(a.position, b.position, c.position);
    while (m_laterSets.size() < laterUvs.size())
        m_laterSets.push_back(m_mesh.uvs);
    for (const Corner* corner : {&a, &b, &c}) {
        if (corner->normal != vec3(0)) {
            m_mesh.normals.reserve(m_mesh.uvs.capacity());
            m_mesh.normals.resize(m_mesh.uvs.size(), vec3(0));
            m_mesh.normals.push_back(corner->normal);
        }
        m_mesh.uvs.push_back(m_part.hasUvs && isUsable(corner->uv) ? corner->uv : vec2(0));
        for (size_t set = 0; set < m_laterSets.size(); ++set) {
            const vec2 uv = set < laterUvs.size() ? laterUvs[set][corner->vertex] : m_mesh.uvs.back();
            m_laterSets[set].push_back(isUsable(uv) ? uv : vec2(0));
        }
    }
}

Mesh MeshBuilder::finish(const std::string& fileName, Notices& notices) && {
    if (m_mesh.triangles.empty()) {
        throw Error(positions.empty()       ? translate("Meshes", "holds no mesh")
                    : m_invalidPolygons > 0 ? translate("Meshes", "has only faces whose positions are not numbers")
                                            : translate("Meshes", "has points but no faces; make a mesh of it first"));
    }
    if (m_invalidPolygons > 0) {
        notices.push_back(translate("Meshes", "%1: faces left out because a position is not a number: %2")
                              .arg(fileName)
                              .arg(m_invalidPolygons)
                              .str());
    }
    if (!m_mesh.innerEdges.empty())
        m_mesh.innerEdges.resize(m_mesh.triangles.size());
    takeUsedPositions();
    if (!m_mesh.normals.empty())
        completeNormals();
    groupRunsByPart();
    if (!m_laterSets.empty()) {
        m_laterSets.insert(m_laterSets.begin(), m_mesh.uvs);
        uvSetNames.resize(m_laterSets.size());
        for (size_t set = 0; set < m_laterSets.size(); ++set)
            m_mesh.uvSets.push_back({uvSetNames[set], std::move(m_laterSets[set])});
    }
    return std::move(m_mesh);
}

void MeshBuilder::groupRunsByPart() {
    const auto reorder = [&]<class Value>(std::vector<Value>& values) {
        const size_t perTriangle = values.size() / m_mesh.triangles.size();
        std::vector<Value> ordered;
        ordered.reserve(values.size());
        for (const Run& run : m_runs) {
            const auto first = values.begin() + perTriangle * run.firstTriangle;
            ordered.insert(ordered.end(), first, first + perTriangle * run.triangleCount);
        }
        values = std::move(ordered);
    };
    if (!std::ranges::is_sorted(m_runs, {}, &Run::part)) {
        std::ranges::stable_sort(m_runs, {}, &Run::part);
        reorder(m_mesh.triangles);
        reorder(m_mesh.uvs);
        std::ranges::for_each(m_laterSets, reorder);
        reorder(m_mesh.normals);
        reorder(m_mesh.innerEdges);
    }
    for (const Run& run : m_runs)
        m_mesh.parts[run.part].triangleCount += run.triangleCount;
    for (size_t i = 1; i < m_mesh.parts.size(); ++i)
        m_mesh.parts[i].firstTriangle = m_mesh.parts[i - 1].firstTriangle + m_mesh.parts[i - 1].triangleCount;
}

// A stray unused point would spoil the bounds, and with them the origin and the framing.
void MeshBuilder::takeUsedPositions() {
    std::vector<uint8_t> used(positions.size());
    for (const uvec3 triangle : m_mesh.triangles)
        used[triangle.x] = used[triangle.y] = used[triangle.z] = 1;
    Box<dvec3> bounds;
    for (size_t i = 0; i < positions.size(); ++i) {
        if (used[i])
            bounds.add(positions[i]);
    }
    m_mesh.origin = originFor(bounds);

    std::vector<uint32_t> newIndices(positions.size());
    m_mesh.positions.reserve(positions.size());
    for (size_t i = 0; i < positions.size(); ++i) {
        if (!used[i])
            continue;
        newIndices[i] = m_mesh.positions.size();
        m_mesh.positions.emplace_back(positions[i] - m_mesh.origin);
        if (!colours.empty())
            m_mesh.colours.push_back(i < colours.size() && isUsable(colours[i]) ? colours[i] : vec4(1));
    }
    if (m_mesh.positions.size() < positions.size()) {
        for (uvec3& triangle : m_mesh.triangles)
            triangle = {newIndices[triangle.x], newIndices[triangle.y], newIndices[triangle.z]};
    }
    makeOpaqueIfAlphaUnused(m_mesh.colours);
}

void MeshBuilder::completeNormals() {
    m_mesh.normals.resize(m_mesh.uvs.size(), vec3(0));
    parallelFor(m_mesh.normals.size(), [&](size_t corner) {
        vec3& normal = m_mesh.normals[corner];
        const float length = glm::length(normal);
        if (!std::isnormal(length))
            normal = m_mesh.faceNormal(corner / 3);
        else if (std::abs(length - 1) > 1e-6F)
            normal /= length;
    });
}

} // namespace spolvero::meshes
