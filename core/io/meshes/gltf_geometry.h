#pragma once

#include "io/meshes/assimp_scene.h"
#include "io/meshes/gltf_file.h"

namespace spolvero::meshes {

/// Adds the file's meshes. `materials` has one entry for each of the file's, and a last one for meshes without any.
void addGltfGeometry(const GltfFile& file, const std::vector<AssimpScene::Material>& materials, MeshBuilder& builder);

} // namespace spolvero::meshes
