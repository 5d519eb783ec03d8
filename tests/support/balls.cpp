#include "support/balls.h"

#include "geometry/tangents.h"
#include "rays/spot_page.h"
#include "support/generated_meshes.h"

#include <sstream>

namespace spolvero::test {

dvec3 Ball::normalAt(dvec3 direction) const {
    const auto pointAt = [&](dvec3 towards) { return glm::normalize(towards) * radius(glm::normalize(towards)); };
    const dvec3 east = 1e-5 * dvec3(anyTangent(direction));
    const dvec3 north = glm::cross(direction, east);
    return glm::normalize(glm::cross(pointAt(direction + east) - pointAt(direction - east),
                                     pointAt(direction + north) - pointAt(direction - north)));
}

Model Ball::model() const {
    Model model{.name = "ball", .materials = {{.name = "skin"}}};
    Mesh& mesh = model.mesh;
    addBox(mesh, vec3(-1), vec3(1), quads);
    const uint32_t row = quads + 1;
    for (const uvec3 triangle : mesh.triangles) {
        for (const uint32_t vertex : {triangle.x, triangle.y, triangle.z}) {
            const int face = static_cast<int>(vertex / (row * row));
            const int cell = (face + 2 * shuffle) % 9;
            vec2 inIsland = vec2(vertex % row, vertex / row % row) / static_cast<float>(quads) - 0.5F;
            inIsland.x *= shuffle != 0 && face % 2 == 0 ? -1 : 1;
            const float angle = 0.7F * shuffle * (face + 1);
            const glm::mat2 turn(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle));
            mesh.uvs.push_back((vec2(cell % 3, cell / 3) + 0.5F + turn * inIsland * 0.68F) / 3.0F);
            mesh.normals.emplace_back(normalAt(glm::normalize(dvec3(mesh.positions[vertex]))));
        }
    }
    for (vec3& position : mesh.positions)
        position = glm::normalize(dvec3(position)) * radius(glm::normalize(dvec3(position)));
    mesh.parts = {{"ball", 0, static_cast<uint32_t>(mesh.triangles.size()), 0, true}};
    return model;
}

Document documentOf(Model model, int textureSide) {
    return newDocument(std::make_shared<const Model>(std::move(model)), {.textureSide = textureSide});
}

std::string objOf(const Mesh& mesh, bool withUvs) {
    std::ostringstream text;
    text.precision(12);
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const dvec3 position = mesh.origin + dvec3(mesh.positions[i]);
        text << "v " << position.x << ' ' << position.y << ' ' << position.z;
        if (!mesh.colours.empty())
            text << ' ' << mesh.colours[i].r << ' ' << mesh.colours[i].g << ' ' << mesh.colours[i].b;
        text << '\n';
    }
    for (size_t corner = 0; withUvs && corner < mesh.uvs.size(); ++corner)
        text << "vt " << mesh.uvs[corner].x << ' ' << mesh.uvs[corner].y << '\n';
    for (size_t corner = 0; corner < mesh.uvs.size(); ++corner) {
        text << (corner % 3 == 0 ? "\nf " : " ") << mesh.triangles[corner / 3][corner % 3] + 1;
        if (withUvs)
            text << '/' << corner + 1;
    }
    return text.str() + '\n';
}

std::vector<SurfaceTexel> surfaceTexels(const Document& document) {
    const Mesh& mesh = document.model->mesh;
    const TexelMap map(mesh, 0, document.sets[0].size);
    std::vector<SurfaceTexel> texels;
    for (const ivec2 page : map.usedPages()) {
        map.forEachTexel(page, [&](ivec2 texel, uint32_t triangle, dvec3 weights) {
            const SurfaceSpot spot{triangle, weights};
            texels.push_back({texel, spot, spot.positionOn(mesh)});
        });
    }
    return texels;
}

CanvasImages painted(const Document& document, Channel channel,
                     const std::function<vec4(const SurfaceTexel&)>& colourAt) {
    PageCollector images;
    forEachSpotPage(document, {Canvas()}, {}, [&](const SpotPage& page) {
        PageTiles tiles;
        for (int i = 0; i < texelsPerPage; ++i) {
            if (const SurfaceSpot spot = page.spots[i])
                tiles.set(i, colourAt({page.page * pageSide + ivec2(i % pageSide, i / pageSide), spot,
                                       spot.positionOn(document.model->mesh)}));
        }
        images.add(page, channel, tiles);
    });
    return images.take();
}

} // namespace spolvero::test
