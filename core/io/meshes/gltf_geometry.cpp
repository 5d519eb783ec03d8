// assimp gets a copy of the file with nothing but nodes and meshes, since it misreads quantised attributes and
// rewrites texture transforms. What remains for it is indices, strips, sparse accessors and Draco.

#include "io/meshes/gltf_geometry.h"

#include "io/meshes/assimp_scene.h"

#include <QJsonDocument>
#include <QtEndian>
#include <assimp/scene.h>

namespace spolvero::meshes {
namespace {

enum ComponentType : uint16_t { Int8 = 5120, Uint8, Int16, Uint16, Float = 5126 };

QJsonObject only(const QJsonObject& object, std::initializer_list<const char*> keys) {
    QJsonObject kept;
    for (const char* key : keys) {
        if (object.contains(key))
            kept[key] = object[key];
    }
    return kept;
}

template <class Change>
QJsonArray changed(const QJsonValue& list, const Change& change) {
    QJsonArray result;
    const QJsonArray entries = list.toArray();
    for (const QJsonValue entry : entries)
        result.append(change(entry.toObject()));
    return result;
}

template <class Component>
float componentAt(const char* at, bool normalised) {
    const float value = qFromLittleEndian<Component>(at);
    return normalised ? std::max(value / std::numeric_limits<Component>::max(), -1.0F) : value;
}

class PlainCopy {
public:
    explicit PlainCopy(const GltfFile& file)
        : m_file(file), m_accessors(file.json()["accessors"].toArray()), m_views(file.json()["bufferViews"].toArray()) {
        for (qsizetype view = 0; view < m_views.size(); ++view)
            file.bufferView(view);
        QJsonObject json = only(file.json(), {"asset", "scene", "scenes", "extensionsUsed", "extensionsRequired"});
        json["nodes"] = changed(file.json()["nodes"], [](const QJsonObject& node) {
            return only(node, {"name", "mesh", "children", "matrix", "translation", "rotation", "scale"});
        });
        json["meshes"] = changed(file.json()["meshes"], [&](const QJsonObject& mesh) {
            QJsonObject plain = only(mesh, {"name"});
            plain["primitives"] =
                changed(mesh["primitives"], [&](const QJsonObject& part) { return plainPrimitive(part); });
            return plain;
        });
        // assimp reorders materials, so each is named by its number.
        int number = 0;
        json["materials"] = changed(file.json()["materials"], [&](const QJsonObject&) {
            return QJsonObject{{"name", QString::number(number++)}};
        });
        json["accessors"] = m_accessors;
        json["bufferViews"] = m_views;
        json["buffers"] = nameBuffers();
        m_text = QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
        m_files[name] = m_text;
    }

    static constexpr const char* name = "model.gltf";
    const std::map<std::string, std::string_view>& files() const { return m_files; }

private:
    QJsonObject plainPrimitive(const QJsonObject& primitive) {
        if (!primitive["extensions"]["KHR_draco_mesh_compression"].isUndefined())
            return only(primitive, {"attributes", "indices", "material", "mode", "extensions"});
        QJsonObject attributes;
        const QJsonObject all = primitive["attributes"].toObject();
        for (const QString& key : all.keys()) {
            if (key == "POSITION" || key == "NORMAL" || key == "COLOR_0" || key.startsWith("TEXCOORD_")) {
                attributes[key] = all[key];
                makeFloat(all[key].toInt(-1));
            }
        }
        QJsonObject plain = only(primitive, {"indices", "material", "mode"});
        plain["attributes"] = attributes;
        return plain;
    }

    void makeFloat(int index) {
        const QJsonObject accessor = m_accessors.at(index).toObject();
        const int type = accessor["componentType"].toInt();
        if (type == Float)
            return;
        const size_t components = accessor["type"].toString().mid(3).toUInt();
        if (type < Int8 || type > Uint16 || components < 2 || components > 4 || accessor.contains("sparse"))
            throw Error(translate("Meshes", "accessor %1 is of a kind that is not read").arg(index));
        const size_t size = type >= Int16 ? 2 : 1;
        const std::string_view view = m_file.bufferView(accessor["bufferView"]);
        const size_t stride = std::max<size_t>(
            m_file.entry("bufferViews", accessor["bufferView"])["byteStride"].toInt() & 0xff, size * components);
        const size_t offset = static_cast<uint32_t>(accessor["byteOffset"].toInt());
        const size_t count = static_cast<uint32_t>(accessor["count"].toInt());
        if (count == 0 || offset + (count - 1) * stride + size * components > view.size())
            throw Error(translate("Meshes", "accessor %1 lies outside its data").arg(index));

        const auto read = type == Int8    ? componentAt<qint8>
                          : type == Uint8 ? componentAt<quint8>
                          : type == Int16 ? componentAt<qint16>
                                          : componentAt<quint16>;
        const bool normalised = accessor["normalized"].toBool();
        m_views.append(QJsonObject{{"buffer", static_cast<qint64>(m_file.buffers().size())},
                                   {"byteOffset", static_cast<qint64>(sizeof(float) * m_floats.size())},
                                   {"byteLength", static_cast<qint64>(sizeof(float) * components * count)}});
        for (size_t i = 0; i < count * components; ++i)
            m_floats.push_back(read(&view[offset + i / components * stride + i % components * size], normalised));
        m_accessors[index] = QJsonObject{{"bufferView", m_views.size() - 1},
                                         {"componentType", Float},
                                         {"count", accessor["count"]},
                                         {"type", accessor["type"]}};
    }

    QJsonArray nameBuffers() {
        std::vector<std::string_view> contents = m_file.buffers();
        contents.emplace_back(reinterpret_cast<const char*>(m_floats.data()), sizeof(float) * m_floats.size());
        QJsonArray buffers;
        for (const std::string_view content : contents) {
            const QString uri = QString("%1.bin").arg(buffers.size());
            m_files[uri.toStdString()] = content;
            buffers.append(QJsonObject{{"uri", uri}, {"byteLength", static_cast<qint64>(content.size())}});
        }
        return buffers;
    }

    const GltfFile& m_file;
    QJsonArray m_accessors, m_views;
    std::vector<float> m_floats;
    Bytes m_text;
    std::map<std::string, std::string_view> m_files;
};

} // namespace

void addGltfGeometry(const GltfFile& file, MeshBuilder& builder) {
    const AssimpScene imported(PlainCopy::name, PlainCopy(file).files());
    AssimpScene::Options options{.linearColours = true};
    const size_t count = file.json()["materials"].toArray().size();
    for (const aiMaterial* material : std::span(imported.scene().mMaterials, imported.scene().mNumMaterials)) {
        bool isNumber = false;
        const size_t number = QByteArray(material->GetName().C_Str()).toUInt(&isNumber);
        options.materials.push_back(isNumber ? std::min(number, count) : count);
    }
    for (int set = 0; set < AI_MAX_NUMBER_OF_TEXTURECOORDS; ++set)
        builder.uvSetNames.push_back("TEXCOORD_" + std::to_string(set));
    imported.addTo(builder, options);
}

} // namespace spolvero::meshes
