#pragma once

#include "document/document.h"
#include "gpu/program.h"

namespace spolvero {

/// A document's triangles on the GPU, with its parts' settings applied.
class GpuMesh {
public:
    explicit GpuMesh(const Document& document);

    size_t triangleCount() const { return m_scene.model->mesh.triangles.size(); }
    const Box3& bounds() const { return m_bounds; }
    /// Whether a texture set's triangles take paint only on the side that their winding says.
    bool facesByWinding(int textureSet) const;

    /// For common/surface.glsl.
    Defines defines() const;
    void bind(const Program& program) const;
    /// See CornerLooks. Made when first asked for.
    const Texture& cornerLooks() const;
    /// Draws with depth testing, skipping clusters of triangles whose bounds are not `wanted`.
    void draw(bool withHiddenParts, bool clipped, const std::function<bool(const Box3&)>& wanted) const;

private:
    struct Cluster {
        uint32_t firstTriangle;
        uint32_t triangleCount;
        uint32_t part;
        Box3 bounds;
    };

    bool hasVisibleFacets() const;
    bool hides(size_t triangle) const { return m_scene.hiddenFaces && (*m_scene.hiddenFaces)[triangle]; }
    void uploadCorners();
    void uploadRecords();

    Document m_scene; // without its layers
    std::vector<Cluster> m_clusters;
    Box3 m_bounds;
    Texture m_corners;
    Texture m_records;
    mutable Texture m_cornerLooks;
    Handle m_vertexArray;
    Texture m_shownCorners; // only while faces are hidden
    Handle m_shownArray;
};

} // namespace spolvero
