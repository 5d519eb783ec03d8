#pragma once

#include "base/progress.h"
#include "io/meshes/mesh_builder.h"
#include "io/meshes/model_files.h"

/// One reader per family of formats. Their errors give the cause; the caller adds the file's name.
namespace spolvero::meshes {

enum class Wrap : uint8_t { Repeat, Clamp, Mirror };

/// A texture as its model names it.
struct TextureReference {
    std::string name;
    Path from;            ///< The folder of the file that names it; by default the model's.
    SharedBytes embedded; ///< An image file inside the model.
    UvMapping mapping;
    std::array<Wrap, 2> wraps{}; ///< In u and v.
};

/// A material whose textures are still to be read.
struct MaterialSource {
    std::string name;
    std::optional<vec4> colour;
    std::map<Channel, TextureReference> textures;
    std::map<Channel, TextureMap> maps; ///< Without their textures and mappings. A texture needs no entry here.
    std::vector<TextureReference>
        namedTextures; ///< These are kept with the sources, whether a channel shows them or not.
    std::optional<float> alphaCutoff;
    /// Factors multiply textures, whose colour profiles do not count. In other formats a texture takes its factor's
    /// place, a normal map may turn out to be a bump map, and opacity is in a texture's alpha if it has any.
    bool followsGltf = false;
    bool twoSided = false;

    /// For formats other than glTF. Some programs write an opacity of zero when they mean opaque.
    void setOpacity(float opacity);
    /// In linear light, which may pass 1.
    void setEmission(vec3 light);
};

/// sRGB-encodes a factor. Unlike the curve itself, it leaves white at exactly 1.
vec3 encodedFactor(vec3 linear);

struct ModelSource {
    MeshBuilder mesh;
    std::vector<MaterialSource> materials;
    bool zIsUp = false;
};

ModelSource readObj(std::string_view content, ModelFiles& files, const Progress& progress);
ModelSource readPly(std::string_view content, ModelFiles& files, const Progress& progress);
ModelSource readGltf(std::string_view content, ModelFiles& files);
/// For FBX, COLLADA and STL. `extension` is in lower case, with its dot.
ModelSource readThroughAssimp(std::string_view content, const std::string& extension);

/// `folder` is the library's own. Lines that make no sense are skipped, since a model is of use without them.
std::vector<MaterialSource> readMtl(std::string_view content, const Path& folder);

/// Our textures always repeat. So where a material's painted UVs leave a texture that does not, its textures are
/// extended to hold what the file shows there, and the UVs are fitted to them.
void unrollTextures(Model& model, size_t material, const MaterialSource& source, Notices& notices);

/// Gives the model, whose mesh is finished, the materials that its parts use. Missing textures become notices.
void addMaterials(Model& model, const std::vector<MaterialSource>& sources, ModelFiles& files, bool readTextures,
                  const Progress& progress);

} // namespace spolvero::meshes
