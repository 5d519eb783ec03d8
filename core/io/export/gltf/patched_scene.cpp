#include "geometry/tangents.h"
#include "io/export/gltf/rebuilt_primitive.h"
#include "io/export/gltf/scenes.h"

#include <algorithm>

namespace spolvero::gltf {
namespace {

constexpr const char* variants = "KHR_materials_variants";

/// What a primitive's triangles in one tile show. Each distinct one needs a material.
struct Look {
    int original; ///< The source's material, or -1.
    Canvas canvas;
    std::optional<int> newTexCoord;

    auto operator<=>(const Look&) const = default;
};

struct Piece {
    Look look;
    std::vector<uint32_t> corners;
};

/// Makes the vertex colours ones that viewers ignore, for a material whose texture holds them now.
QJsonObject withColoursSetAside(const QJsonObject& attributes) {
    QJsonObject renamed;
    for (const QString& name : attributes.keys())
        renamed[name.startsWith("COLOR_") ? "_" + name : name] = attributes[name];
    return renamed;
}

void setColoursAside(QJsonObject& primitive) {
    primitive["attributes"] = withColoursSetAside(primitive.value("attributes").toObject());
    const QStringList draco{"extensions", "KHR_draco_mesh_compression", "attributes"};
    if (const QJsonValue ids = primitive.value(draco[0])[draco[1]][draco[2]]; ids.isObject())
        setIn(primitive, draco, withColoursSetAside(ids.toObject()));
    QJsonArray targets = primitive.value("targets").toArray();
    for (QJsonValueRef target : targets)
        target = withColoursSetAside(target.toObject());
    if (!targets.empty())
        primitive["targets"] = targets;
}

/// The variants that showed the primitive's own material follow it.
void setMaterial(QJsonObject& primitive, int material) {
    QJsonArray mappings = primitive.value("extensions")[variants]["mappings"].toArray();
    for (QJsonValueRef entry : mappings) {
        QJsonObject mapping = entry.toObject();
        if (mapping.value("material") == primitive.value("material"))
            mapping["material"] = material;
        entry = mapping;
    }
    if (!mappings.empty())
        setIn(primitive, {"extensions", variants, "mappings"}, mappings);
    primitive["material"] = material;
}

class Patch {
public:
    Patch(const Document& document, const Source& source, Materials& materials, Output& output)
        : m_document(document), m_source(source), m_materials(materials), m_output(output) {
        for (const PlacedPrimitive& placed : source.placed())
            m_pieces.push_back(piecesOf(placed));
        std::set<int> taken = materialsStillNeeded();
        for (const std::vector<Piece>& pieces : m_pieces) {
            for (const Piece& piece : pieces) {
                if (!m_indices.contains(piece.look))
                    m_indices[piece.look] = addMaterial(piece.look, taken.insert(piece.look.original).second);
            }
        }
    }

    /// Nodes that share a mesh go on sharing it, unless each got UVs of its own.
    void addGeometry() {
        const std::vector<PlacedPrimitive>& placed = m_source.placed();
        std::map<int, std::map<std::vector<int>, int>> copies; // of each mesh, by what sets them apart
        for (size_t first = 0, end = 0; first < placed.size(); first = end) {
            std::vector<int> traits;
            for (; end < placed.size() && placed[end].node == placed[first].node; ++end) {
                traits.push_back(-1);
                for (const Piece& piece : m_pieces[end])
                    traits.insert(traits.end(),
                                  {m_indices.at(piece.look), piece.look.newTexCoord ? placed[end].node : -1});
            }
            const int mesh = placed[first].mesh;
            const auto [copy, isNew] = copies[mesh].try_emplace(traits);
            if (isNew)
                copy->second = m_output.put("meshes", patchedMesh(first, end), copies[mesh].size() == 1 ? mesh : -1);
            QJsonObject node = m_output.at("nodes", placed[first].node);
            node["mesh"] = copy->second;
            m_output.put("nodes", node, placed[first].node);
        }
    }

private:
    /// None for a primitive that stays as it is.
    std::vector<Piece> piecesOf(const PlacedPrimitive& placed) const {
        const Part& part = m_document.model->mesh.parts[placed.part];
        const int set = static_cast<int>(part.material);
        if (!part.hasUvs || !m_materials.changes(set))
            return {};
        const QJsonObject json = m_source.primitive(placed);
        uint32_t uvSets = 0;
        while (json["attributes"][QString("TEXCOORD_%1").arg(uvSets)].isDouble())
            ++uvSets;
        const std::optional<UvMapping>& painted = m_document.model->materials[set].paintedUvs;
        const auto newTexCoord = painted && painted->uvSet < uvSets ? std::nullopt : std::optional<int>(uvSets);
        if (!newTexCoord && !m_document.sets[set].udim)
            return {Piece{{json["material"].toInt(-1), {set}}}};
        std::vector<Piece> pieces;
        for (auto& [udim, corners] : cornersByTile(m_document, set, placed.firstTriangle, placed.triangleCount))
            pieces.push_back({{json["material"].toInt(-1), {set, udim}, newTexCoord}, std::move(corners)});
        return pieces;
    }

    /// By primitives that are not painted, and as other primitives' variants.
    std::set<int> materialsStillNeeded() const {
        std::set<int> needed;
        std::set<std::pair<int, int>> patched;
        for (size_t i = 0; i < m_pieces.size(); ++i) {
            const PlacedPrimitive& placed = m_source.placed()[i];
            if (m_pieces[i].empty())
                needed.insert(m_source.primitive(placed).value("material").toInt(-1));
            patched.emplace(placed.mesh, placed.primitive);
        }
        const QJsonArray meshes = m_source.file().json()["meshes"].toArray();
        for (int mesh = 0; mesh < meshes.size(); ++mesh) {
            const QJsonArray primitives = meshes[mesh]["primitives"].toArray();
            for (int i = 0; i < primitives.size(); ++i) {
                const QJsonValue own = primitives[i]["material"];
                if (!patched.contains({mesh, i}))
                    needed.insert(own.toInt(-1));
                const QJsonArray mappings = primitives[i]["extensions"][variants]["mappings"].toArray();
                for (const QJsonValue mapping : mappings) {
                    if (mapping["material"] != own)
                        needed.insert(mapping["material"].toInt(-1));
                }
            }
        }
        return needed;
    }

    int addMaterial(const Look& look, bool inPlace) {
        const Material& material = m_document.model->materials[look.canvas.set];
        const UvMapping uvs = look.newTexCoord ? UvMapping{static_cast<uint32_t>(*look.newTexCoord)}
                                               : material.paintedUvs.value_or(UvMapping());
        return m_materials.add(look.original < 0 ? plainMaterial(material, m_output)
                                                 : m_source.file().entry("materials", look.original),
                               look.canvas, uvs, inPlace ? look.original : -1);
    }

    /// Further tiles go last, so that the other primitives keep their numbers.
    QJsonObject patchedMesh(size_t first, size_t end) {
        QJsonObject mesh = m_source.file().entry("meshes", m_source.placed()[first].mesh);
        QJsonArray primitives = mesh.value("primitives").toArray();
        for (size_t i = first; i < end; ++i) {
            const PlacedPrimitive& placed = m_source.placed()[i];
            const std::vector<Piece>& pieces = m_pieces[i];
            std::optional<PrimitiveRebuilder> rebuilder;
            if (pieces.size() > 1 || (!pieces.empty() && pieces.front().look.newTexCoord))
                rebuilder.emplace(m_source, placed, m_document.model->mesh);
            for (const Piece& piece : pieces) {
                QJsonObject json = rebuilder ? rebuilder->rebuild(piece.corners, newUvsOf(piece.look), m_output)
                                             : m_source.primitive(placed);
                setMaterial(json, m_indices.at(piece.look));
                if (holdsVertexColours(piece.look))
                    setColoursAside(json);
                if (&piece == pieces.data())
                    primitives[placed.primitive] = json;
                else
                    primitives.append(json);
            }
        }
        mesh["primitives"] = primitives;
        return mesh;
    }

    std::optional<PrimitiveRebuilder::NewUvs> newUvsOf(const Look& look) {
        if (!look.newTexCoord)
            return std::nullopt;
        if (!m_materials.changesNormals(look.canvas.set))
            return {{*look.newTexCoord, look.canvas.udim}};
        if (const Mesh& mesh = m_document.model->mesh; m_tangents.empty())
            m_tangents = cornerTangents(mesh, cornerNormals(mesh));
        return {{*look.newTexCoord, look.canvas.udim, m_tangents}};
    }

    /// They go into the base colour of a material that had no texture.
    bool holdsVertexColours(const Look& look) const {
        const QJsonObject original = m_source.file().entry("materials", look.original);
        const int set = look.canvas.set;
        return (m_materials.changes(set, Channel::BaseColour) || m_materials.changes(set, Channel::Opacity)) &&
               (m_document.sets[set].background ||
                (!original["pbrMetallicRoughness"]["baseColorTexture"].isObject() &&
                 !original["extensions"]["KHR_materials_pbrSpecularGlossiness"]["diffuseTexture"].isObject()));
    }

    const Document& m_document;
    const Source& m_source;
    Materials& m_materials;
    Output& m_output;
    std::vector<std::vector<Piece>> m_pieces; // for each placed primitive
    std::map<Look, int> m_indices;
    std::vector<vec4> m_tangents;
};

} // namespace

AddGeometry planPatchedScene(const Document& document, const Source& source, Materials& materials, Output& output) {
    return [patch = std::make_shared<Patch>(document, source, materials, output)] { patch->addGeometry(); };
}

} // namespace spolvero::gltf
