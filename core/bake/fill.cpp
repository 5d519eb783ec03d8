#include "bake/fill.h"

#include "bake/layer_pages.h"
#include "base/parallel.h"
#include "geometry/diffusion.h"
#include "geometry/refinement.h"

#include <atomic>
#include <mutex>

namespace spolvero {
namespace {

/// Colour is solved at the vertices of a mesh of about this many triangles, or more if the model has more.
constexpr size_t fewestTriangles = 200'000;

/// Per vertex, the sum of the premultiplied texels around it.
std::vector<vec4> sumAtVertices(const Mesh& mesh, const TexelMaps& maps, const CanvasImages& pixels,
                                const Progress& progress) {
    std::vector<vec4> sums(mesh.positions.size(), vec4(0));
    std::mutex mutex;
    size_t done = 0;
    parallelFor(maps.pages().size(), [&](size_t index) {
        const PageKey& key = maps.pages()[index];
        const SharedTilePage page = pageOf(pixels, key);
        std::vector<std::pair<uint32_t, std::array<vec4, 3>>> runs;
        if (page) {
            maps.of(key.canvas).forEachTexel(key.page(), [&](ivec2 texel, uint32_t triangle, dvec3 weights) {
                const SharedTile& tile = (*page)[slotOfTile(texel / tileSide)];
                if (!tile)
                    return;
                if (runs.empty() || runs.back().first != triangle)
                    runs.push_back({triangle, {vec4(0), vec4(0), vec4(0)}});
                const vec4 colour = tile->texel(texel);
                for (int k = 0; k < 3; ++k)
                    runs.back().second[k] += colour * static_cast<float>(std::max(weights[k], 0.0));
            });
        }
        const std::scoped_lock lock(mutex);
        for (const auto& [triangle, corners] : runs) {
            for (int k = 0; k < 3; ++k)
                sums[mesh.triangles[triangle][k]] += corners[k];
        }
        progress.report(static_cast<double>(++done) / static_cast<double>(maps.pages().size()));
    });
    return sums;
}

TilePage filledPage(const Mesh& mesh, const TexelMap& map, ivec2 at, TilePage page, const std::vector<vec3>& colours) {
    std::array<std::shared_ptr<Tile>, tilesPerPage> copies;
    map.forEachTexel(at, [&](ivec2 texel, uint32_t triangle, dvec3 weights) {
        const int slot = slotOfTile(texel / tileSide);
        const vec4 own = page[slot] ? page[slot]->texel(texel) : vec4(0);
        if (own.a >= 1)
            return;
        if (!copies[slot])
            page[slot] = copies[slot] = page[slot] ? std::make_shared<Tile>(*page[slot]) : std::make_shared<Tile>();
        const uvec3 vertices = mesh.triangles[triangle];
        const vec3 under = glm::mat3(colours[vertices.x], colours[vertices.y], colours[vertices.z]) * vec3(weights);
        copies[slot]->setTexel(texel, own + vec4(under, 1) * (1 - own.a));
    });
    return page;
}

} // namespace

CanvasImages withUnseenFilled(const Document& document, CanvasImages pixels, const Progress& progress) {
    const Document refined{
        .model = std::make_shared<const Model>(Model{.mesh = weldedAndRefined(document.model->mesh, fewestTriangles)}),
        .sets = document.sets};
    const Mesh& mesh = refined.model->mesh;
    const TexelMaps maps(refined);
    const std::vector<vec3> colours = diffused(mesh, sumAtVertices(mesh, maps, pixels, progress.step(0, 0.5)));
    const std::vector<PageKey>& keys = maps.pages();
    std::vector<TilePage> filled(keys.size());
    std::atomic<size_t> done = 0;
    parallelFor(keys.size(), [&](size_t i) {
        const SharedTilePage page = pageOf(pixels, keys[i]);
        filled[i] = filledPage(mesh, maps.of(keys[i].canvas), keys[i].page(), page ? *page : TilePage(), colours);
        progress.report(0.5 + 0.5 * static_cast<double>(++done) / static_cast<double>(keys.size()));
    });
    for (size_t i = 0; i < keys.size(); ++i)
        pixels[keys[i].canvas].setPage(keys[i].page(), filled[i]);
    return pixels;
}

} // namespace spolvero
