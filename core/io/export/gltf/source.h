#pragma once

#include "io/meshes/gltf_file.h"

#include <glm/mat4x4.hpp>

namespace spolvero::gltf {

/// One primitive under one node, and the triangles that the model's mesh has for it.
struct PlacedPrimitive {
    int node = 0;
    int mesh = 0;
    int primitive = 0;
    glm::dmat4 transform{1};
    size_t part = 0;
    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
};

/// The glTF file that a model was read from. The model must outlive it.
class Source {
public:
    /// Whether the model came from a glTF file.
    static bool existsFor(const Model& model);
    /// Throws Error when the file's bytes were not kept, or it does not fit the mesh.
    explicit Source(const Model& model);

    const meshes::GltfFile& file() const { return m_file; }
    /// In the order of the scene, and so node by node.
    const std::vector<PlacedPrimitive>& placed() const { return m_placed; }
    QJsonObject primitive(const PlacedPrimitive& placed) const;
    /// Null when the model does not hold it.
    const SourceFile* fileAt(const QString& uri) const;

private:
    void placePrimitives();
    void findParts();

    const Model& m_model;
    meshes::GltfFile m_file;
    std::vector<PlacedPrimitive> m_placed;
};

} // namespace spolvero::gltf
