#include "io/meshes/assimp_scene.h"
#include "io/meshes/readers.h"

#include <QUrl>
#include <assimp/scene.h>

namespace spolvero::meshes {
namespace {

/// The first that a material has for a channel counts. Blender writes roughness as shininess.
constexpr std::pair<aiTextureType, Channel> channelsOfTextures[] = {
    {aiTextureType_BASE_COLOR, Channel::BaseColour},
    {aiTextureType_DIFFUSE, Channel::BaseColour},
    {aiTextureType_OPACITY, Channel::Opacity},
    {aiTextureType_DIFFUSE_ROUGHNESS, Channel::Roughness},
    {aiTextureType_SHININESS, Channel::Roughness},
    {aiTextureType_METALNESS, Channel::Metallic},
    {aiTextureType_DISPLACEMENT, Channel::Height},
    {aiTextureType_NORMALS, Channel::Normal},
    {aiTextureType_NORMAL_CAMERA, Channel::Normal},
    {aiTextureType_HEIGHT, Channel::Normal},
    {aiTextureType_EMISSION_COLOR, Channel::Emissive},
    {aiTextureType_EMISSIVE, Channel::Emissive},
    {aiTextureType_AMBIENT_OCCLUSION, Channel::Occlusion},
    {aiTextureType_LIGHTMAP, Channel::Occlusion}};

UvMapping mappingOf(const aiMaterial& material, aiTextureType type) {
    UvMapping mapping;
    if (int set = 0; material.Get(AI_MATKEY_UVWSRC(type, 0), set) == AI_SUCCESS)
        mapping.uvSet = set;
    if (aiUVTransform transform; material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform) == AI_SUCCESS) {
        const vec2 turn(std::cos(transform.mRotation), std::sin(transform.mRotation));
        const vec2 across(-turn.y, turn.x);
        // assimp turns about the middle of the image.
        const vec2 recentring = 0.5F - 0.5F * (turn + across);
        mapping.transform = {vec3(turn * transform.mScaling.x, 0), vec3(across * transform.mScaling.y, 0),
                             vec3(vec2(transform.mTranslation.x, transform.mTranslation.y) + recentring, 1)};
    }
    return mapping;
}

void readFactors(const aiMaterial& material, MaterialSource& source) {
    if (aiColor4D colour; material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS)
        source.colour = vec4(colour.r, colour.g, colour.b, 1);
    if (aiColor4D light; material.Get(AI_MATKEY_COLOR_EMISSIVE, light) == AI_SUCCESS)
        source.setEmission({light.r, light.g, light.b});
    if (float opacity = 1; material.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS)
        source.setOpacity(opacity);
    if (float roughness = 0; material.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness) == AI_SUCCESS)
        source.maps[Channel::Roughness].factor = vec3(roughness);
    if (float metallic = 0; material.Get(AI_MATKEY_METALLIC_FACTOR, metallic) == AI_SUCCESS)
        source.maps[Channel::Metallic].factor = vec3(metallic);
    material.Get(AI_MATKEY_TWOSIDED, source.twoSided);
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, bool namesAreUrls) : m_scene(scene), m_namesAreUrls(namesAreUrls) {}

    MaterialSource read(const aiMaterial& material) {
        MaterialSource source{.name = material.GetName().C_Str()};
        if (source.name == AI_DEFAULT_MATERIAL_NAME)
            return {};
        readFactors(material, source);
        const auto textureOf = [&](int type) -> std::optional<TextureReference> {
            aiString name;
            if (material.Get(AI_MATKEY_TEXTURE(type, 0), name) != AI_SUCCESS || name.length == 0)
                return std::nullopt;
            return referenceTo(name);
        };
        for (const auto& [type, channel] : channelsOfTextures) {
            if (std::optional<TextureReference> texture = textureOf(type)) {
                texture->mapping = mappingOf(material, type);
                source.textures.emplace(channel, std::move(*texture));
            }
        }
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
            if (const std::optional<TextureReference> texture = textureOf(type); texture && !texture->embedded)
                source.namedTextures.push_back(*texture);
        }
        return source;
    }

private:
    TextureReference referenceTo(const aiString& name) {
        const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.C_Str());
        // A height of 0 means an image file of that many bytes as the width says.
        if (embedded && embedded->mHeight == 0 && embedded->mWidth > 0) {
            SharedBytes& content = m_embedded[embedded];
            if (!content)
                content =
                    std::make_shared<const Bytes>(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
            return {.name = name.C_Str(), .embedded = content};
        }
        return {m_namesAreUrls ? QUrl::fromPercentEncoding(name.C_Str()).toStdString() : name.C_Str()};
    }

    const aiScene& m_scene;
    bool m_namesAreUrls;
    std::map<const aiTexture*, SharedBytes> m_embedded;
};

bool hasZUp(const aiScene& scene, bool isCollada) {
    if (isCollada)
        return scene.mRootNode->mTransformation.b3 > 0;
    int axis = 1;
    return scene.mMetaData && scene.mMetaData->Get("UpAxis", axis) && axis == 2;
}

} // namespace

ModelSource readThroughAssimp(std::string_view content, const std::string& extension) {
    const std::string name = "model" + extension;
    const AssimpScene imported(name, {{name, content}});
    const aiScene& scene = imported.scene();
    const bool isCollada = extension == ".dae";

    ModelSource model{.zIsUp = hasZUp(scene, isCollada)};
    // In COLLADA, assimp's root converts units and axes, which would part the model from its cameras.
    AssimpScene::Options options{.followRootTransform = !isCollada};
    MaterialReader reader(scene, isCollada);
    for (uint32_t i = 0; i < scene.mNumMaterials; ++i) {
        model.materials.push_back(reader.read(*scene.mMaterials[i]));
        options.materials.push_back(i);
    }
    imported.addTo(model.mesh, options);
    return model;
}

} // namespace spolvero::meshes
