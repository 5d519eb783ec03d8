#include "bake/scene_surface.h"

#include "base/parallel.h"

namespace spolvero {

bool SceneSurface::hasMeshOf(const Document& other) const {
    return hasTexelsOf(other) && other.parts == m_scene.parts && other.hiddenFaces == m_scene.hiddenFaces;
}

void SceneSurface::setDocument(const Document& document) {
    if (hasMeshOf(document))
        return;
    m_mesh.reset();
    if (!hasTexelsOf(document)) {
        m_pages.reset();
        m_packedPages.reset();
        m_maps.reset();
        m_coverage.clear();
    }
    m_scene = {
        .model = document.model, .sets = document.sets, .parts = document.parts, .hiddenFaces = document.hiddenFaces};
}

const GpuMesh& SceneSurface::mesh() {
    if (!m_mesh)
        m_mesh = std::make_unique<GpuMesh>(m_scene);
    return *m_mesh;
}

const TexelMaps& SceneSurface::maps() {
    if (!m_maps)
        m_maps = std::make_unique<TexelMaps>(m_scene);
    return *m_maps;
}

SurfacePages& SceneSurface::pages() {
    if (!m_pages)
        m_pages = std::make_unique<SurfacePages>(maps(), megabytes(512));
    return *m_pages;
}

PackedPages& SceneSurface::packedPages() {
    if (!m_packedPages)
        m_packedPages = std::make_unique<PackedPages>(maps());
    return *m_packedPages;
}

std::shared_ptr<const Texture> SceneSurface::coverage(const PageKey& key) {
    loadCoverage({&key, 1});
    return m_coverage.find(key.inBaseColour());
}

void SceneSurface::loadCoverage(std::span<const PageKey> keys) {
    std::vector<PageKey> missing;
    for (const PageKey& key : keys) {
        if (!m_coverage.find(key.inBaseColour()) && !std::ranges::contains(missing, key.inBaseColour()))
            missing.push_back(key.inBaseColour());
    }
    if (missing.empty())
        return;
    const TexelMaps& texels = maps();
    std::vector<std::vector<uint8_t>> covered(missing.size());
    PackedPages& atHand = packedPages();
    parallelFor(missing.size(), [&](size_t i) {
        const TexelMap& map = texels.of(missing[i].canvas);
        const auto packed = atHand.find(missing[i]);
        covered[i] = packed ? map.coverage(missing[i].page(), *packed) : map.coverage(missing[i].page());
    });
    for (size_t i = 0; i < missing.size(); ++i)
        m_coverage.insert(missing[i], Texture(ivec2(pageSide), Format::R8, covered[i].data()), texelsPerPage);
}

} // namespace spolvero
