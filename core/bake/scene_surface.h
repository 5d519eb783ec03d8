#pragma once

#include "bake/packed_pages.h"

namespace spolvero {

/// A document's surface as shaders need it. Each part is made when first asked for, and kept while it fits.
class SceneSurface {
public:
    explicit SceneSurface(const Document& document = {}) { setDocument(document); }

    /// References to a part that no longer fits die.
    void setDocument(const Document& document);
    /// Only its model, sets, parts and hidden faces.
    const Document& scene() const { return m_scene; }
    bool hasTexelsOf(const Document& other) const { return other.model == m_scene.model && other.sets == m_scene.sets; }
    bool hasMeshOf(const Document& other) const;

    const GpuMesh& mesh();
    const TexelMaps& maps();
    SurfacePages& pages();
    PackedPages& packedPages();
    /// See `TexelMap::coverage`.
    std::shared_ptr<const Texture> coverage(const PageKey& key);
    /// Works that out for a batch of pages on all cores.
    void loadCoverage(std::span<const PageKey> keys);

private:
    Document m_scene;
    std::unique_ptr<GpuMesh> m_mesh;
    std::unique_ptr<TexelMaps> m_maps;
    std::unique_ptr<SurfacePages> m_pages;
    std::unique_ptr<PackedPages> m_packedPages;
    PageCache<PageKey, Texture> m_coverage{megabytes(128)};
};

} // namespace spolvero
