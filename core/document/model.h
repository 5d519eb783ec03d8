#pragma once

#include "base/bytes.h"
#include "document/channel.h"
#include "geometry/mesh.h"
#include "image/image.h"

#include <glm/mat3x3.hpp>

#include <map>

namespace spolvero {

/// The UDIM number of the unit square, and so of any texture that is not split into tiles.
constexpr int firstUdim = 1001;

/// Which of a mesh's UV sets a texture follows, and how they are moved first.
struct UvMapping {
    uint32_t uvSet = 0; ///< An index into `Mesh::uvSets`.
    glm::mat3 transform{1};

    bool operator==(const UvMapping&) const = default;
};

/// A material's own look in a channel other than base colour.
struct TextureMap {
    vec3 factor{1}; ///< The value where there is no texture. It multiplies one: emissive in linear light.
    std::map<int, SharedImage> textures; ///< By UDIM number. Channels that a file packs together share an image.
    int component = 0;                   ///< Holds a channel of one number: from red, 0, to alpha, 3.
    float strength = 1;                  ///< Of a normal or occlusion texture, or of the emitted light.
    std::optional<UvMapping> mapping;    ///< Default: the UVs that are painted.

    bool operator==(const TextureMap&) const = default;
};

struct Material {
    std::string name;
    vec4 colour{0.8F, 0.8F, 0.8F, 1};    ///< sRGB-encoded. Multiplies the textures, in linear light.
    std::map<int, SharedImage> textures; ///< Base colour, by UDIM number.
    bool texturesAreUdim = false;
    bool twoSided = false;
    std::optional<UvMapping> mapping; ///< Of the base colour's textures. Default: the UVs that are painted.
    std::map<Channel, TextureMap> maps;
    std::optional<float> alphaCutoff; ///< Makes opacity all or nothing.
    /// Where the painted UVs of its parts come from. Nothing when we made them.
    std::optional<UvMapping> paintedUvs = UvMapping();
};

/// A file that a model was read from, byte for byte.
struct SourceFile {
    std::string name; ///< Relative to the model's folder.
    SharedBytes content;
};

/// What a mesh file holds.
struct Model {
    std::string name;
    Mesh mesh;
    bool hasNewUvs = false;          ///< The source files lack them, so a bare texture is of no use without this mesh.
    std::vector<Material> materials; ///< Each is used by a part.
    std::vector<SourceFile> sourceFiles; ///< The mesh file first. Contents are null unless the reader kept them.
    std::string sourceFolder;            ///< Absolute.
    bool zIsUp = false;                  ///< The file says so.
};

} // namespace spolvero
