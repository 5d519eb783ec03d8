#pragma once

#include "document/document.h"
#include "gpu/program.h"

namespace spolvero {

/// A document's triangles on the GPU, with its parts' settings applied.
class GpuMesh {
public:
    explicit GpuMesh(const Document& document);

    /// Whether it was made from the same mesh and part settings.
    bool matches(const Document& document) const { return document.model == m_model && document.parts == m_parts; }
    size_t triangleCount() const { return m_model->mesh.triangles.size(); }
    const Box3& bounds() const { return m_bounds; }
    /// Whether a texture set's triangles take paint only on the side that their winding says.
    bool facesByWinding(int textureSet) const;

    /// For common/surface.glsl.
    void bind(const Program& program) const;
    /// Draws with depth testing, skipping clusters of triangles whose bounds are not `wanted`.
    void draw(bool withHiddenParts, bool clipped, const std::function<bool(const Box3&)>& wanted) const;

private:
    struct Cluster {
        uint32_t firstTriangle;
        uint32_t triangleCount;
        uint32_t part;
        Box3 bounds;
    };

    void uploadCorners();
    void uploadRecords();

    std::shared_ptr<const Model> m_model;
    std::vector<PartSettings> m_parts;
    std::vector<Cluster> m_clusters;
    Box3 m_bounds;
    Texture m_corners;
    Texture m_records;
    Handle m_vertexArray;
};

} // namespace spolvero
