#include "lighting/environment_bake.h"

#include "bake/scene_surface.h"
#include "bake/tile_transfer.h"
#include "lighting/illumination.h"

namespace spolvero {
namespace {

/// They are not baked, so neither is their dimming of the environment.
Document withoutLights(Document document) {
    Lighting lighting = lightingOf(document);
    while (!lighting.lights.empty())
        lighting.removeLight(0);
    setLighting(document, std::move(lighting));
    return document;
}

} // namespace

CanvasImages bakeEnvironment(const Document& document, const Camera& view, const EnvironmentBake& settings,
                             const Progress& progress) {
    Gpu gpu;
    SceneSurface surface(document);
    const GpuMesh& mesh = surface.mesh();
    Illumination illumination;
    illumination.update(gpu, withoutLights(document), mesh.bounds());
    const Target page(ivec2(pageSide), Format::Rgba16);
    const Program& program = gpu.use("lighting/bake_environment.frag", illumination.defines());
    illumination.bind(program, view);
    mesh.bind(program);
    program.set("cornerLooks", mesh.cornerLooks())
        .set("way", static_cast<int>(settings.direction))
        .set("alpha", settings.blur * settings.blur)
        .set("refractiveIndex", settings.refractiveIndex);

    const std::vector<PageKey>& keys = surface.maps().pages();
    CanvasImages images;
    forEachBatch(keys, [&](std::span<const PageKey> batch) {
        progress.report(static_cast<double>(batch.data() - keys.data()) / static_cast<double>(keys.size()));
        const auto pages = surface.pages().fetch(batch);
        for (size_t i = 0; i < batch.size(); ++i) {
            page.framebuffer.clear();
            // Where UVs overlap the first sheet wins.
            for (size_t sheet = pages[i]->size(); sheet-- > 0;) {
                program.set("surfacePoints", (*pages[i])[sheet].points);
                gpu.draw();
            }
            images[batch[i].canvas].setPage(batch[i].page(), readTiles(page.framebuffer, allTiles));
        }
    });
    return images;
}

} // namespace spolvero
