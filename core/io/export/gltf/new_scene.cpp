#include "geometry/tangents.h"
#include "geometry/udim.h"
#include "image/colour.h"
#include "io/export/gltf/scenes.h"

#include <algorithm>

namespace spolvero::gltf {
namespace {

struct Primitive {
    const Part* part;
    int udim;
    std::vector<uint32_t> corners;
    int material;
    bool needsTangents;
};

class SceneWriter {
public:
    SceneWriter(const Mesh& mesh, Output& output) : m_mesh(mesh), m_output(output), m_normals(cornerNormals(mesh)) {}

    /// Parts that follow each other under one name are one object.
    void add(const std::vector<Primitive>& primitives) {
        QJsonArray nodes, ofObject;
        for (size_t i = 0; i < primitives.size(); ++i) {
            ofObject.append(jsonOf(primitives[i]));
            const std::string& name = primitives[i].part->name;
            if (i + 1 < primitives.size() && primitives[i + 1].part->name == name)
                continue;
            QJsonObject node{{"name", QString::fromStdString(name)}};
            node["mesh"] = m_output.put("meshes", {{"name", node.value("name")}, {"primitives", ofObject}});
            if (m_mesh.origin != dvec3(0))
                node["translation"] = QJsonArray{m_mesh.origin.x, m_mesh.origin.y, m_mesh.origin.z};
            nodes.append(m_output.put("nodes", node));
            ofObject = {};
        }
        m_output.put("scenes", {{"nodes", nodes}});
    }

private:
    QJsonObject jsonOf(const Primitive& primitive) {
        if (primitive.needsTangents && m_tangents.empty())
            m_tangents = cornerTangents(m_mesh, m_normals);
        const auto vertexOf = [&](uint32_t corner) { return m_mesh.triangles[corner / 3][corner % 3]; };
        const SplitVertices vertices = splitVertices(primitive.corners, vertexOf, [&](uint32_t a, uint32_t b) {
            return m_mesh.uvs[a] == m_mesh.uvs[b] && m_normals[a] == m_normals[b] &&
                   (!primitive.needsTangents || m_tangents[a] == m_tangents[b]);
        });
        QJsonObject attributes;
        const auto addAttribute = [&](const QString& name, const auto& valueOf) {
            attributes[name] = m_output.addAttribute(name, elementsAt(vertices.corners, valueOf));
        };
        addAttribute("POSITION", [&](uint32_t corner) { return m_mesh.positions[vertexOf(corner)]; });
        addAttribute("NORMAL", [&](uint32_t corner) { return unitOrUp(m_normals[corner]); });
        if (primitive.needsTangents)
            addAttribute("TANGENT", [&](uint32_t corner) {
                return vec4(unitOrUp(m_tangents[corner]), m_tangents[corner].w < 0 ? -1 : 1);
            });
        if (primitive.part->hasUvs) {
            addAttribute("TEXCOORD_0", [&](uint32_t corner) { return gltfUv(m_mesh.uvs[corner], primitive.udim); });
        } else if (!m_mesh.colours.empty()) {
            addAttribute("COLOR_0", [&](uint32_t corner) {
                return glm::clamp(linearFromSrgb(vec3(m_mesh.colours[vertexOf(corner)])), 0.0F, 1.0F);
            });
        }
        return {
            {"attributes", attributes}, {"indices", m_output.addIndices(vertices)}, {"material", primitive.material}};
    }

    const Mesh& m_mesh;
    Output& m_output;
    std::vector<vec3> m_normals;
    std::vector<vec4> m_tangents;
};

} // namespace

std::map<int, std::vector<uint32_t>> cornersByTile(const Document& document, int set, uint32_t first, uint32_t count) {
    std::map<int, std::vector<uint32_t>> corners;
    for (uint32_t triangle = first; triangle < first + count; ++triangle) {
        std::vector<uint32_t>& ofTile =
            corners[document.sets[set].udim ? udimOfTriangle(document.model->mesh, triangle) : firstUdim];
        ofTile.insert(ofTile.end(), {3 * triangle, 3 * triangle + 1, 3 * triangle + 2});
    }
    return corners;
}

vec2 gltfUv(vec2 uv, int udim) {
    const vec2 inSquare = uv - vec2(squareOfUdim(udim));
    return {inSquare.x, 1 - inSquare.y};
}

vec3 unitOrUp(vec3 direction) {
    const float length = glm::length(direction);
    return std::isnormal(length) ? direction / length : vec3(0, 1, 0);
}

AddGeometry planNewScene(const Document& document, Materials& materials, Output& output) {
    std::map<std::pair<Canvas, bool>, int> indices; // also by whether it is textured
    std::vector<Primitive> primitives;
    for (const Part& part : document.model->mesh.parts) {
        const int set = static_cast<int>(part.material);
        for (auto& [udim, corners] : cornersByTile(document, set, part.firstTriangle, part.triangleCount)) {
            const auto [index, isNew] = indices.try_emplace({Canvas{set, udim}, part.hasUvs});
            if (isNew) {
                QJsonObject plain = plainMaterial(document.model->materials[set], output);
                plain["name"] = QString::fromStdString(document.sets[set].name);
                index->second =
                    part.hasUvs ? materials.add(plain, {set, udim}, {}, {}) : output.put("materials", plain);
            }
            primitives.push_back(
                {&part, udim, std::move(corners), index->second, part.hasUvs && materials.changesNormals(set)});
        }
    }
    return [&document, &output, primitives = std::move(primitives)] {
        SceneWriter(document.model->mesh, output).add(primitives);
    };
}

} // namespace spolvero::gltf
