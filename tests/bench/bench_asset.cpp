#include "bench/bench_asset.h"

#include "base/parallel.h"
#include "support/generated_meshes.h"
#include "support/panel_scene.h"

#include <algorithm>
#include <cstdio>
#include <random>

namespace spolvero::test {
namespace {

Mesh ring(int triangles) {
    const int across = static_cast<int>(std::sqrt(triangles / 4.0));
    const ivec2 quads(2 * across, across);
    Mesh flat;
    addSurface(flat, quads, [](vec2 uv) { return vec3(uv, 0); });
    Mesh mesh = flat;
    for (vec3& position : mesh.positions) {
        const vec2 angle = vec2(position) * static_cast<float>(360 * degree);
        const float tube = 0.42F + 0.03F * std::sin(7 * angle.x) * std::sin(5 * angle.y);
        position = vec3(vec2(std::cos(angle.x), std::sin(angle.x)) * (0.7F + tube * std::cos(angle.y)),
                        tube * std::sin(angle.y));
    }
    mesh.uvs.clear();
    for (size_t corner = 0; corner < 3 * flat.triangles.size(); ++corner)
        mesh.uvs.push_back(0.01F + 0.98F * vec2(flat.corner(corner / 3, static_cast<int>(corner % 3))));
    mesh.parts = {{"ring", 0, static_cast<uint32_t>(mesh.triangles.size()), 0, true}};
    return mesh;
}

/// Soft paint with a little grain, as a photo has.
SharedTile paintedTile(ivec2 at, int layer) {
    std::minstd_rand random(1 + at.x + 1000 * at.y + 1'000'000 * layer);
    auto tile = std::make_shared<Tile>();
    const float alpha = layer == 0 ? 1 : 0.5F;
    const vec3 colour = waves(dvec3(dvec2(at) / 20.0, layer));
    for (int i = 0; i < tileSide * tileSide; ++i)
        tile->setTexel({i % tileSide, i / tileSide}, vec4(colour + static_cast<float>(random() % 4) / 255, 1) * alpha);
    return tile;
}

} // namespace

Document benchAsset(AssetSize size) {
    Document document = newDocument(
        std::make_shared<const Model>(Model{.name = "ring", .mesh = ring(size.triangles), .materials = {{"ring"}}}),
        {.textureSide = size.textureSide});
    const int side = size.textureSide / tileSide;
    for (int layer = 0; layer < size.layers; ++layer) {
        std::vector<SharedTile> tiles(side * side);
        parallelFor(tiles.size(), [&](size_t i) {
            if (const ivec2 at(i % side, i / side); layer == 0 || (at.x / 6 + at.y / 6 + layer) % 3 == 0)
                tiles[i] = paintedTile(at, layer);
        });
        TiledImage& image = document.addLayer("Layer " + std::to_string(layer + 1)).pixels[{}];
        for (int i = 0; i < side * side; ++i)
            image.setTile({i % side, i / side}, tiles[i]);
    }
    return document;
}

Image benchPhoto(ivec2 size) {
    return drawn(size, [](dvec2 pixel) {
        return (waves(dvec3(pixel / 900.0, 0)) * 3.0F + waves(dvec3(pixel / 4.0, 1))) / 4.0F;
    });
}

double percentile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples.at(static_cast<size_t>(std::ceil(share * static_cast<double>(samples.size()))) - 1);
}

void report(const std::string& what, double seconds) {
    std::printf("| %-52s | %9.1f ms |\n", what.c_str(), 1000 * seconds);
    std::fflush(stdout);
}

} // namespace spolvero::test
