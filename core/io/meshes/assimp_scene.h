#pragma once

#include "io/meshes/mesh_builder.h"

#include <assimp/Importer.hpp>

struct aiScene;

namespace spolvero::meshes {

/// Has assimp read a model from memory, never from the disk.
class AssimpScene {
public:
    /// `files` holds the model under `name`, and whatever it refers to. Throws Error.
    AssimpScene(const std::string& name, const std::map<std::string, std::string_view>& files);

    const aiScene& scene() const { return *m_importer.GetScene(); }

    struct Options {
        std::vector<uint32_t> materials; ///< For each of the scene's, its number in the model being built.
        bool linearColours = false;
        bool followRootTransform = true;
    };
    /// Adds every placed mesh, with its node's transform applied.
    void addTo(MeshBuilder& builder, const Options& options) const;

private:
    Assimp::Importer m_importer;
};

} // namespace spolvero::meshes
