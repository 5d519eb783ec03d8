#pragma once

#include "base/bytes.h"
#include "geometry/mesh.h"
#include "image/image.h"

#include <map>

namespace spolvero {

/// The UDIM number of the unit square, and so of any texture that is not split into tiles.
constexpr int firstUdim = 1001;

struct Material {
    std::string name;
    vec4 colour{0.8F, 0.8F, 0.8F, 1};    ///< sRGB-encoded. Multiplies the textures, in linear light.
    std::map<int, SharedImage> textures; ///< Base colour, by UDIM number.
    bool texturesAreUdim = false;
    bool twoSided = false;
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
