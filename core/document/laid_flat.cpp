#include "document/laid_flat.h"

namespace spolvero {

Document laidFlat(const Document& document, int set) {
    const Mesh& mesh = document.model->mesh;
    const auto model = std::make_shared<Model>();
    model->materials = document.model->materials;
    Mesh& flat = model->mesh;
    flat.uvs = mesh.uvs;
    flat.innerEdges = mesh.innerEdges;
    flat.parts = mesh.parts;
    const auto height = static_cast<float>(flatHeightOf(document.sets[set]));
    for (const vec2 uv : mesh.uvs)
        flat.positions.emplace_back(uv.x, uv.y * height, 0);
    for (uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        flat.triangles.push_back(3 * triangle + uvec3(0, 1, 2));
        flat.normals.insert(flat.normals.end(), 3, vec3(0, 0, flat.areaVector(triangle).z < 0 ? -1 : 1));
        for (int k = 0; k < 3 && !mesh.colours.empty(); ++k)
            flat.colours.push_back(mesh.colours[mesh.triangles[triangle][k]]);
    }

    Document laid{.model = model, .sets = document.sets, .hiddenFaces = document.hiddenFaces};
    for (size_t part = 0; part < mesh.parts.size(); ++part) {
        const bool belongs = mesh.parts[part].hasUvs && static_cast<int>(mesh.parts[part].material) == set;
        laid.parts.push_back({.twoSided = true, .hidden = document.parts[part].hidden || !belongs});
    }
    for (int other = 0; other < std::ssize(laid.sets); ++other) {
        if (other != set)
            laid.sets[other].tiles.clear();
    }
    return laid;
}

} // namespace spolvero
