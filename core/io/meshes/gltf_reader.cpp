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
glm::mat3 uvTransformOf(const QJsonValue& transform) {
    const double angle = transform["rotation"].toDouble();
    const vec2 scale(transform["scale"][0].toDouble(1), transform["scale"][1].toDouble(1));
    const glm::mat3 fromTop(vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
                            vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
                            vec3(transform["offset"][0].toDouble(), transform["offset"][1].toDouble(), 1));
    const glm::mat3 flip(vec3(1, 0, 0), vec3(0, -1, 0), vec3(0, 1, 1));
    return flip * fromTop * flip;
}

Wrap wrapOf(const QJsonValue& mode) {
    constexpr int clampToEdge = 33071;
    constexpr int mirroredRepeat = 33648;
    return mode == clampToEdge ? Wrap::Clamp : mode == mirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

vec3 vectorOf(const QJsonValue& list, double absent) {
    return {list[0].toDouble(absent), list[1].toDouble(absent), list[2].toDouble(absent)};
}

class MaterialReader {
public:
    MaterialReader(const GltfFile& file, ModelFiles& files) : m_file(file), m_files(files) {}

    MaterialSource read(const QJsonValue& material) {
        const QJsonValue glossy = material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
        const QJsonValue metal = material["pbrMetallicRoughness"];
        const QJsonValue factor = glossy.isObject() ? glossy["diffuseFactor"] : metal["baseColorFactor"];
        const QJsonValue colourUse = glossy.isObject() ? glossy["diffuseTexture"] : metal["baseColorTexture"];
        MaterialSource source{.name = material["name"].toString().toStdString(),
                              .colour = vec4(encodedFactor(vectorOf(factor, 1)), 1),
                              .followsGltf = true,
                              .twoSided = material["doubleSided"].toBool()};
        const auto addMap = [&](Channel channel, const QJsonValue& use, double value, int component) {
            source.maps[channel] = {.factor = vec3(value), .component = component};
            addTexture(source, channel, use);
        };
        addTexture(source, Channel::BaseColour, colourUse);
        const QString alphaMode = material["alphaMode"].toString();
        if (alphaMode == "MASK" || alphaMode == "BLEND")
            addMap(Channel::Opacity, colourUse, factor[3].toDouble(1), 3);
        if (alphaMode == "MASK")
            source.alphaCutoff = material["alphaCutoff"].toDouble(0.5);
        if (glossy.isObject()) {
            // Glossiness in a texture has no counterpart, so such a material gets the usual roughness.
            addMap(Channel::Roughness, {},
                   glossy["specularGlossinessTexture"].isObject() ? neutralValue(Channel::Roughness).x
                                                                  : 1 - glossy["glossinessFactor"].toDouble(1),
                   0);
            addMap(Channel::Metallic, {}, 0, 0);
        } else {
            addMap(Channel::Roughness, metal["metallicRoughnessTexture"], metal["roughnessFactor"].toDouble(1), 1);
            addMap(Channel::Metallic, metal["metallicRoughnessTexture"], metal["metallicFactor"].toDouble(1), 2);
        }
        if (const QJsonValue use = material["normalTexture"]; addTexture(source, Channel::Normal, use))
            source.maps[Channel::Normal].strength = static_cast<float>(use["scale"].toDouble(1));
        if (const QJsonValue use = material["occlusionTexture"]; addTexture(source, Channel::Occlusion, use))
            source.maps[Channel::Occlusion].strength = static_cast<float>(use["strength"].toDouble(1));
        const double strength =
            material["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"].toDouble(1);
        source.setEmission(vectorOf(material["emissiveFactor"], 0));
        if (source.maps.contains(Channel::Emissive)) {
            source.maps[Channel::Emissive].strength *= static_cast<float>(strength);
            addTexture(source, Channel::Emissive, material["emissiveTexture"]);
        }
        return source;
    }

    void keepImageFiles() {
        const QJsonArray images = m_file.json()["images"].toArray();
        for (const QJsonValue image : images) {
            if (const auto path = m_files.findImage(GltfFile::fileNameOf(image["uri"].toString(), m_files)))
                m_files.keep(*path);
        }
    }

private:
    bool addTexture(MaterialSource& source, Channel channel, const QJsonValue& use) {
        std::optional<TextureReference> texture = textureOf(m_file.entry("textures", use["index"]));
        if (!texture)
            return false;
        const QJsonValue transform = use["extensions"]["KHR_texture_transform"];
        texture->mapping = {static_cast<uint32_t>(transform["texCoord"].toInt(use["texCoord"].toInt())),
                            uvTransformOf(transform)};
        const QJsonObject sampler = m_file.entry("samplers", m_file.entry("textures", use["index"]).value("sampler"));
        texture->wraps = {wrapOf(sampler["wrapS"]), wrapOf(sampler["wrapT"])};
        source.textures[channel] = std::move(*texture);
        return true;
    }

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
    const QJsonArray materials = file.json()["materials"].toArray();
    for (const QJsonValue material : materials)
        model.materials.push_back(reader.read(material));
    model.materials.emplace_back();
    addGltfGeometry(file, model.mesh);
    reader.keepImageFiles();
    return model;
}

} // namespace spolvero::meshes
