#include "io/meshes/assimp_scene.h"
#include "io/meshes/readers.h"

#include <QUrl>
#include <assimp/scene.h>
#include <glm/mat2x2.hpp>

namespace spolvero::meshes {
namespace {

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, bool namesAreUrls) : m_scene(scene), m_namesAreUrls(namesAreUrls) {}

    MaterialSource read(const aiMaterial& material, unsigned& uvSet) {
        MaterialSource source{.name = material.GetName().C_Str()};
        if (source.name == AI_DEFAULT_MATERIAL_NAME)
            return {};
        if (aiColor4D colour; material.Get(AI_MATKEY_COLOR_DIFFUSE, colour) == AI_SUCCESS)
            source.colour = vec4(colour.r, colour.g, colour.b, 1);
        material.Get(AI_MATKEY_TWOSIDED, source.twoSided);

        const aiTextureType base =
            material.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR : aiTextureType_DIFFUSE;
        for (int type = aiTextureType_DIFFUSE; type <= AI_TEXTURE_TYPE_MAX; ++type) {
            aiString name;
            if (material.Get(AI_MATKEY_TEXTURE(type, 0), name) != AI_SUCCESS || name.length == 0)
                continue;
            if (type == base)
                source.baseColour = referenceTo(name);
            else if (!m_scene.GetEmbeddedTexture(name.C_Str()))
                source.otherMaps.push_back(referenceTo(name));
        }
        if (int set = 0; material.Get(AI_MATKEY_UVWSRC(base, 0), set) == AI_SUCCESS)
            uvSet = set;
        if (aiUVTransform transform; material.Get(AI_MATKEY_UVTRANSFORM(base, 0), transform) == AI_SUCCESS) {
            const vec2 turn(std::cos(transform.mRotation), std::sin(transform.mRotation));
            const glm::mat2 linear(turn * transform.mScaling.x, vec2(-turn.y, turn.x) * transform.mScaling.y);
            // assimp turns about the middle of the image.
            const vec2 recentring = 0.5F - glm::mat2(turn, vec2(-turn.y, turn.x)) * vec2(0.5F);
            source.uvTransform = {linear[0], linear[1],
                                  vec2(transform.mTranslation.x, transform.mTranslation.y) + recentring};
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
    for (uint32_t i = 0; i < scene.mNumMaterials; ++i)
        model.materials.push_back(
            reader.read(*scene.mMaterials[i], options.materials.emplace_back(AssimpScene::Material{i}).uvSet));
    imported.addTo(model.mesh, options);
    return model;
}

} // namespace spolvero::meshes
