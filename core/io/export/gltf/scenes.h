#pragma once

#include "io/export/gltf/materials.h"
#include "io/export/gltf/source.h"

namespace spolvero::gltf {

/// The slow part of making a scene, which only writing needs.
using AddGeometry = std::function<void()>;

// Both add their materials at once. All of their arguments must outlive the result.

/// A scene of the document's mesh.
AddGeometry planNewScene(const Document& document, Materials& materials, Output& output);
/// Points the source's primitives to the new materials. It rebuilds those that need new UVs or span UDIM tiles.
AddGeometry planPatchedScene(const Document& document, const Source& source, Materials& materials, Output& output);

/// A run of triangles, as their corners by the tile that shows them.
std::map<int, std::vector<uint32_t>> cornersByTile(const Document& document, int set, uint32_t first, uint32_t count);

/// glTF counts v from the top. A tile's UVs are moved into the unit square.
vec2 gltfUv(vec2 uv, int udim);
/// glTF allows no normal or tangent without length.
vec3 unitOrUp(vec3 direction);

} // namespace spolvero::gltf
