#include "io/export/gltf/rebuilt_primitive.h"

#include "io/export/gltf/scenes.h"

#include <glm/matrix.hpp>

namespace spolvero::gltf {

PrimitiveRebuilder::PrimitiveRebuilder(const Source& source, const PlacedPrimitive& placed, const Mesh& mesh)
    : m_placed(placed), m_mesh(mesh), m_json(source.primitive(placed)), m_data(readPrimitive(source.file(), m_json)) {
    if (m_data.indices.size() != 3 * size_t{placed.triangleCount})
        throw Error(translate("Export", "a mesh's attributes do not fit its data"));
    // The reader turned the triangles of a mirrored node over, and may start those of a strip at another corner.
    const int step = glm::determinant(glm::dmat3(placed.transform)) < 0 ? 2 : 1;
    const Elements& positions = m_data.attributes.at("POSITION");
    for (uint32_t i = 0; i < placed.triangleCount; ++i) {
        const uint32_t triangle = placed.firstTriangle + i;
        std::array<double, 3> distances{};
        for (int k = 0; k < 3; ++k) {
            const dvec3 position =
                dvec3(placed.transform * dvec4(positions.point(m_data.indices[3 * i + k]), 1)) - mesh.origin;
            for (int start = 0; start < 3; ++start)
                distances[start] += glm::distance(position, dvec3(mesh.corner(triangle, (start + step * k) % 3)));
        }
        const auto start = std::ranges::min_element(distances) - distances.begin();
        for (int k = 0; k < 3; ++k)
            m_meshCorners.push_back(3 * triangle + (start + step * k) % 3);
    }
}

QJsonObject PrimitiveRebuilder::rebuild(std::span<const uint32_t> meshCorners, const std::optional<NewUvs>& newUvs,
                                        Output& output) const {
    std::vector<uint32_t> corners;
    corners.reserve(meshCorners.size());
    for (const uint32_t corner : meshCorners)
        corners.push_back(corner - 3 * m_placed.firstTriangle);
    const bool newTangents = newUvs && !newUvs->tangents.empty() && m_data.attributes.contains("TANGENT");
    const SplitVertices split = splitVertices(
        corners, [&](uint32_t corner) { return m_data.indices[corner]; },
        [&](uint32_t first, uint32_t second) {
            const uint32_t a = m_meshCorners[first], b = m_meshCorners[second];
            return !newUvs ||
                   (m_mesh.uvs[a] == m_mesh.uvs[b] && (!newTangents || newUvs->tangents[a] == newUvs->tangents[b]));
        });
    std::vector<uint32_t> vertices;
    vertices.reserve(split.corners.size());
    for (const uint32_t corner : split.corners)
        vertices.push_back(m_data.indices[corner]);
    const auto carried = [&](const Attributes& attributes) {
        QJsonObject accessors;
        for (const auto& [name, elements] : attributes) {
            if (name != "TANGENT" || !newTangents || &attributes != &m_data.attributes)
                accessors[name] = output.addAttribute(name, elements.picked(vertices));
        }
        return accessors;
    };

    QJsonObject attributes = carried(m_data.attributes);
    const auto add = [&](const QString& name, const auto& valueAt) {
        attributes[name] = output.addAttribute(
            name, elementsAt(split.corners, [&](uint32_t corner) { return valueAt(m_meshCorners[corner]); }));
    };
    if (newUvs)
        add(QString("TEXCOORD_%1").arg(newUvs->texCoord),
            [&](uint32_t corner) { return gltfUv(m_mesh.uvs[corner], newUvs->udim); });
    if (newTangents) {
        const glm::dmat3 localFromMesh = glm::inverse(glm::dmat3(m_placed.transform));
        const double handedness = glm::determinant(localFromMesh);
        add("TANGENT", [&](uint32_t corner) {
            const vec4 tangent = newUvs->tangents[corner];
            return vec4(unitOrUp(localFromMesh * dvec3(tangent)), tangent.w * handedness < 0 ? -1 : 1);
        });
    }

    QJsonObject json = m_json;
    json.remove("mode");
    setIn(json, {"extensions", "KHR_draco_mesh_compression"}, QJsonValue::Undefined);
    json["attributes"] = attributes;
    json["indices"] = output.addIndices(split);
    QJsonArray targets;
    for (const Attributes& target : m_data.targets)
        targets.append(carried(target));
    if (!targets.empty())
        json["targets"] = targets;
    return json;
}

} // namespace spolvero::gltf
