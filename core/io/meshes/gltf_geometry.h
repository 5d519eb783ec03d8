#pragma once

#include "io/meshes/gltf_file.h"
#include "io/meshes/mesh_builder.h"

namespace spolvero::meshes {

/// Adds the file's meshes. Those without a material get the number after the file's last.
void addGltfGeometry(const GltfFile& file, MeshBuilder& builder);

} // namespace spolvero::meshes
