#include "image/colour.h"
#include "io/meshes/gltf_geometry.h"
#include "io/meshes/readers.h"

#include <glm/mat3x3.hpp>

namespace spolvero::meshes {
namespace {

void checkRequiredExtensions(const QJsonObject& json) {
    const QStringList understood{"KHR_draco_mesh_compression", "KHR_mesh_quantization", "KHR_texture_transform",
                                 "KHR_lights_punctual",        "EXT_texture_webp",      "EXT_texture_avif"};
    const QJsonArray required = json["extensionsRequired"].toArray();
    for (const QJsonValue entry : required) {
        const QString name = entry.toString();
        if (!understood.contains(name) && !name.startsWith("KHR_materials_"))
            throw Error(translate("Meshes", "needs the glTF extension %1; export it again without that")
                            .arg(name.toStdString()));
    }
}

/// glTF counts v from the top, and meshes here from the bottom.
glm::mat3x2 uvTransformOf(const QJsonValue& transform) {
    const double angle = transform["rotation"].toDouble();
    const vec2 scale(transform["scale"][0].toDouble(1), transform["scale"][1].toDouble(1));
    const glm::mat3 fromTop(vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                            vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                            vec3(transform["offset"][0].toDouble(), transform["offset"][1].toDouble(), 1));
    const glm::mat3 flip(vec3(1, 0, 0), vec3(0, -1, 0), vec3(0, 1, 1));
    return glm::mat3x2(flip * fromTop * flip);
}

class MaterialReader {
public:
    MaterialReader(const GltfFile& file, ModelFiles& files) : m_file(file), m_files(files) {}

    MaterialSource read(const QJsonValue& material, unsigned& uvSet) {
        const QJsonValue glossy = material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
        const QJsonValue factor =
            glossy.isObject() ? glossy["diffuseFactor"] : material["pbrMetallicRoughness"]["baseColorFactor"];
        const QJsonValue use =
            glossy.isObject() ? glossy["diffuseTexture"] : material["pbrMetallicRoughness"]["baseColorTexture"];
        const QJsonValue transform = use["extensions"]["KHR_texture_transform"];
        uvSet = transform["texCoord"].toInt(use["texCoord"].toInt());
        // The exact inverse of the sRGB curve would leave white a rounding error short of 1.
        const vec3 linear(factor[0].toDouble(1), factor[1].toDouble(1), factor[2].toDouble(1));
        const vec3 colour = glm::mix(srgbFromLinear(linear), vec3(1), glm::equal(linear, vec3(1)));
        return {.name = material["name"].toString().toStdString(),
                .colour =
                    vec4(colour, material["alphaMode"].toString("OPAQUE") == "OPAQUE" ? 1 : factor[3].toDouble(1)),
                .baseColour = textureOf(m_file.entry("textures", use["index"])),
                .uvTransform = uvTransformOf(transform),
                .followsGltf = true,
                .twoSided = material["doubleSided"].toBool()};
    }

    void keepImageFiles() {
        const QJsonArray images = m_file.json()["images"].toArray();
        for (const QJsonValue image : images) {
            if (const auto path = m_files.findImage(GltfFile::fileNameOf(image["uri"].toString(), m_files)))
                m_files.keep(*path);
        }
    }

private:
    std::optional<TextureReference> textureOf(const QJsonObject& texture) {
        QJsonValue index = texture["source"];
        for (const char* extension : {"EXT_texture_webp", "EXT_texture_avif"}) {
            if (index.isUndefined())
                index = texture["extensions"][extension]["source"];
        }
        const QJsonObject image = m_file.entry("images", index);
        if (image.isEmpty())
            return std::nullopt;
        SharedBytes& embedded = m_embedded[index.toInt()];
        if (!embedded) {
            embedded = image.contains("uri") ? GltfFile::dataOf(image["uri"].toString())
                                             : std::make_shared<const Bytes>(m_file.bufferView(image["bufferView"]));
        }
        if (!embedded)
            return TextureReference{GltfFile::fileNameOf(image["uri"].toString(), m_files)};
        return TextureReference{.name = image["name"].toString(QString("images[%1]").arg(index.toInt())).toStdString(),
                                .embedded = embedded};
    }

    const GltfFile& m_file;
    ModelFiles& m_files;
    std::map<int, SharedBytes> m_embedded;
};

} // namespace

ModelSource readGltf(std::string_view content, ModelFiles& files) {
    const GltfFile file(content, files);
    checkRequiredExtensions(file.json());
    MaterialReader reader(file, files);
    ModelSource model;
    std::vector<AssimpScene::Material> uses;
    const QJsonArray materials = file.json()["materials"].toArray();
    for (const QJsonValue material : materials) {
        uses.push_back({static_cast<uint32_t>(uses.size())});
        model.materials.push_back(reader.read(material, uses.back().uvSet));
    }
    uses.push_back({static_cast<uint32_t>(uses.size())});
    model.materials.emplace_back();
    addGltfGeometry(file, uses, model.mesh);
    reader.keepImageFiles();
    return model;
}

} // namespace spolvero::meshes
