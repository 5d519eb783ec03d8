#include "io/meshes/assimp_scene.h"

#include "image/colour.h"
#include "platform/trial_run.h"

#include <algorithm>
#include <array>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <bit>
#include <glm/gtc/type_ptr.hpp>

namespace spolvero::meshes {
namespace {

class MemoryFiles : public Assimp::IOSystem {
public:
    explicit MemoryFiles(std::map<std::string, std::string_view> files) : m_files(std::move(files)) {}

    bool Exists(const char* name) const override { return m_files.contains(name); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char*) override {
        const auto file = m_files.find(name);
        if (file == m_files.end())
            return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(file->second.data()), file->second.size());
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    std::map<std::string, std::string_view> m_files;
};

vec3 toVector(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

std::vector<vec4> coloursOf(const aiMesh& mesh, bool linear) {
    std::vector<vec4> colours;
    for (const aiColor4D& colour : std::span(mesh.mColors[0], mesh.mColors[0] ? mesh.mNumVertices : 0)) {
        const vec3 rgb(colour.r, colour.g, colour.b);
        colours.emplace_back(linear ? srgbFromLinear(rgb) : rgb, colour.a);
    }
    makeOpaqueIfAlphaUnused(colours);
    return colours;
}

/// Adds each distinct pair of position and colour once, and returns where each vertex went. assimp's own welding
/// would also join vertices that differ in colour or in a later UV set.
std::vector<uint32_t> addVertices(const aiMesh& mesh, const glm::dmat4& transform, bool linearColours,
                                  MeshBuilder& builder) {
    const std::vector<vec4> colours = coloursOf(mesh, linearColours);
    using Key = std::array<uint32_t, 7>;
    std::vector<std::pair<Key, uint32_t>> sorted(mesh.mNumVertices);
    for (uint32_t i = 0; i < mesh.mNumVertices; ++i) {
        const vec3 position = toVector(mesh.mVertices[i]) + 0.0F; // Makes -0 into 0.
        const vec4 colour = colours.empty() ? vec4(1) : colours[i];
        sorted[i] = {
            std::bit_cast<Key>(std::array{position.x, position.y, position.z, colour.r, colour.g, colour.b, colour.a}),
            i};
    }
    std::ranges::sort(sorted);
    std::vector<uint32_t> places(mesh.mNumVertices);
    for (size_t i = 0; i < sorted.size(); ++i)
        places[sorted[i].second] =
            i > 0 && sorted[i].first == sorted[i - 1].first ? places[sorted[i - 1].second] : sorted[i].second;

    // Each entry now names the first vertex like it, so going in order keeps the file's own order.
    for (uint32_t i = 0; i < mesh.mNumVertices; ++i) {
        if (places[i] != i) {
            places[i] = places[places[i]];
            continue;
        }
        places[i] = builder.positions.size();
        builder.positions.emplace_back(transform * dvec4(toVector(mesh.mVertices[i]), 1));
        if (!colours.empty()) {
            builder.colours.resize(places[i], vec4(1));
            builder.colours.push_back(colours[i]);
        }
    }
    return places;
}

void takeUvSets(const aiMesh& mesh, MeshBuilder& builder) {
    builder.laterUvs.clear();
    for (unsigned set = 0; mesh.HasTextureCoords(set); ++set) {
        if (builder.uvSetNames.size() == set)
            builder.uvSetNames.emplace_back(mesh.HasTextureCoordsName(set) ? mesh.GetTextureCoordsName(set)->C_Str()
                                                                           : "");
        if (set == 0)
            continue;
        std::vector<vec2>& uvs = builder.laterUvs.emplace_back();
        for (const aiVector3D& uv : std::span(mesh.mTextureCoords[set], mesh.mNumVertices))
            uvs.emplace_back(uv.x, uv.y);
    }
}

void addMesh(const aiMesh& mesh, const glm::dmat4& transform, bool linearColours, MeshBuilder& builder) {
    const std::vector<uint32_t> places = addVertices(mesh, transform, linearColours, builder);
    takeUvSets(mesh, builder);
    const aiVector3D* uvs = mesh.mTextureCoords[0];
    const glm::dmat3 normalTransform = glm::transpose(glm::inverse(glm::dmat3(transform)));
    const bool mirrors = glm::determinant(glm::dmat3(transform)) < 0;
    std::vector<Corner> corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        corners.clear();
        for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices)) {
            corners.push_back({places[vertex], uvs ? vec2(toVector(uvs[vertex])) : vec2(0),
                               mesh.mNormals ? vec3(normalTransform * dvec3(toVector(mesh.mNormals[vertex]))) : vec3(0),
                               vertex});
        }
        if (mirrors)
            std::ranges::reverse(corners);
        builder.addPolygon(corners, uvs != nullptr);
    }
}

} // namespace

AssimpScene::AssimpScene(const std::string& name, const std::map<std::string, std::string_view>& files) {
    m_importer.SetIOHandler(new MemoryFiles(files)); // The importer owns it.
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    m_importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    for (const char* unused : {AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
                               AI_CONFIG_IMPORT_FBX_READ_LIGHTS, AI_CONFIG_IMPORT_FBX_READ_WEIGHTS})
        m_importer.SetPropertyBool(unused, false);
    // Validation would refuse an STL file for one empty solid.
    const auto read = [&] {
        return m_importer.ReadFile(name, name.ends_with(".stl") ? 0 : unsigned{aiProcess_ValidateDataStructure});
    };
    // assimp's COLLADA reader trusts the counts in a file, and a crash here would take the user's open work with it.
    constexpr size_t leastSeconds = 10, bytesPerSecond = 1'000'000;
    if (name.ends_with(".dae") && crashesInTrial(read, leastSeconds + files.at(name).size() / bytesPerSecond))
        throw Error(translate("Meshes", "is damaged: its counts or references do not fit its data"));
    if (!read())
        throw Error(translate("Meshes", "cannot be read: %1").arg(m_importer.GetErrorString()));
}

void AssimpScene::addTo(MeshBuilder& builder, const Options& options) const {
    std::vector<std::pair<const aiNode*, glm::dmat4>> waiting{{scene().mRootNode, glm::dmat4(1)}};
    while (!waiting.empty()) {
        auto [node, transform] = waiting.back();
        waiting.pop_back();
        if (node->mParent || options.followRootTransform)
            transform *= glm::dmat4(glm::transpose(glm::make_mat4(&node->mTransformation.a1)));
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& mesh = *scene().mMeshes[index];
            const std::string_view name = node->mName.C_Str();
            // assimp makes up names such as "<STL_BINARY>" and "nodes[0]".
            builder.setPart(name.starts_with('<') || name.starts_with("nodes[") ? mesh.mName.C_Str() : name,
                            options.materials.at(mesh.mMaterialIndex));
            addMesh(mesh, transform, options.linearColours, builder);
        }
        for (unsigned i = node->mNumChildren; i-- > 0;)
            waiting.emplace_back(node->mChildren[i], transform);
    }
}

} // namespace spolvero::meshes
