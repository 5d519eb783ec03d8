#pragma once

#include "base/progress.h"
#include "io/meshes/mesh_builder.h"
#include "io/meshes/model_files.h"

#include <glm/mat3x2.hpp>

/// One reader per family of formats. Their errors give the cause; the caller adds the file's name.
namespace spolvero::meshes {

/// A texture as its model names it.
struct TextureReference {
    std::string name;
    Path from;            ///< The folder of the file that names it; by default the model's.
    SharedBytes embedded; ///< An image file inside the model.
};

/// A material whose textures are still to be read.
struct MaterialSource {
    std::string name;
    std::optional<vec4> colour;
    std::optional<TextureReference> baseColour;
    std::vector<TextureReference> otherMaps;
    glm::mat3x2 uvTransform{1}; ///< From the mesh's UVs to the base colour texture's.
    bool followsGltf = false;   ///< The colour multiplies the texture, whose colour profile does not count.
    bool twoSided = false;
};

struct ModelSource {
    MeshBuilder mesh;
    std::vector<MaterialSource> materials;
    bool zIsUp = false;
};

ModelSource readObj(std::string_view content, ModelFiles& files, const Progress& progress);
ModelSource readPly(std::string_view content, const Progress& progress);
ModelSource readGltf(std::string_view content, ModelFiles& files);
/// For FBX, COLLADA and STL. `extension` is in lower case, with its dot.
ModelSource readThroughAssimp(std::string_view content, const std::string& extension);

/// `folder` is the library's own. Lines that make no sense are skipped, since a model is of use without them.
std::vector<MaterialSource> readMtl(std::string_view content, const Path& folder);

/// Gives the model, whose mesh is finished, the materials that its parts use. Missing textures become notices.
void addMaterials(Model& model, const std::vector<MaterialSource>& sources, ModelFiles& files, bool readTextures,
                  const Progress& progress);

} // namespace spolvero::meshes
