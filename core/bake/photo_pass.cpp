#include "bake/photo_pass.h"

#include "bake/tile_transfer.h"

#include <algorithm>

namespace spolvero {
namespace {

/// Sums take 1.2 MB a page. More pages than this are baked in several rounds over the photos.
constexpr size_t pagesPerRound = 1024;
constexpr size_t surfaceBudget = megabytes(288);

double share(size_t done, size_t count) {
    return static_cast<double>(done) / static_cast<double>(count);
}

} // namespace

PhotoPass::PhotoPass(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, const PhotoSet& set, PhotoSource& source,
                     const Survey* survey, const BlendPlan& plan)
    : m_gpu(gpu), m_mesh(mesh), m_maps(maps), m_set(set), m_source(source), m_survey(survey), m_plan(plan),
      m_surface(maps, set.photos.size() > 1 ? surfaceBudget : 0) {}

void PhotoPass::bake(std::span<const PageKey> pages, CanvasImages& pixels, std::vector<std::set<PageKey>>& reached,
                     const Progress& progress) {
    reached.resize(m_set.photos.size());
    for (const PageKey& key : pages)
        pixels[key.canvas].setPage(key.page(), {});
    // The last photo's pages are finished as it goes, so a lone photo needs no rounds.
    const size_t perRound = m_set.photos.size() > 1 ? pagesPerRound : pages.size();
    for (size_t first = 0; first < pages.size(); first += perRound) {
        const size_t count = std::min(perRound, pages.size() - first);
        bakeRound(pages.subspan(first, count), pixels, reached,
                  progress.step(share(first, pages.size()), share(first + count, pages.size())));
    }
    std::erase_if(pixels, [](const auto& entry) { return entry.second.empty(); });
}

std::vector<PhotoPass::Shot> PhotoPass::shotsAt(std::span<const PageKey> pages) const {
    std::vector<Shot> shots;
    for (size_t photo = 0; photo < m_set.photos.size(); ++photo) {
        if (!m_set.photos[photo].enabled)
            continue;
        Shot shot{photo, Frustum(m_set.photos[photo].camera, m_set.settings.maxTheta), {}};
        std::ranges::copy_if(pages, std::back_inserter(shot.pages),
                             [&](const PageKey& key) { return shot.frustum.maySee(m_maps.bounds(key)); });
        // To and fro, so that the pages used last are still cached when the next photo starts.
        if (shots.size() % 2 == 1)
            std::ranges::reverse(shot.pages);
        if (!shot.pages.empty())
            shots.push_back(std::move(shot));
    }
    return shots;
}

void PhotoPass::bakeRound(std::span<const PageKey> pages, CanvasImages& pixels, std::vector<std::set<PageKey>>& reached,
                          const Progress& progress) {
    const std::vector<Shot> shots = shotsAt(pages);
    std::vector<const Photo*> photos;
    photos.reserve(shots.size());
    for (const Shot& shot : shots)
        photos.push_back(&m_set.photos[shot.photo]);
    PhotoStream stream(m_source, photos, 0);
    for (size_t i = 0; i < shots.size(); ++i) {
        const Shot& shot = shots[i];
        m_projector.aim(m_gpu, m_mesh, shot.frustum);
        if (m_survey) {
            const PhotoGuide guide =
                PhotoGuide::draw(*m_survey, m_plan, shot.photo, shot.frustum.camera().lens->size());
            m_guide = Texture(guide.size, Format::Rgba32F, guide.pixels.data());
            m_guide.filterSmoothly(shot.frustum.camera().lens->wrapsAround());
        }
        const PreparedPhoto image = stream.next();
        const std::vector<Rectangle> windows = image.windows();
        const Progress ofShot = progress.step(share(i, shots.size()), share(i + 1, shots.size()));
        size_t done = 0;
        for (const Rectangle& window : windows) {
            m_photo.load(image, window);
            forEachBatch(shot.pages, [&](std::span<const PageKey> batch) {
                ofShot.report(share(std::exchange(done, done + batch.size()), shot.pages.size() * windows.size()));
                project(*photos[i], batch, reached[shot.photo]);
                if (&shot == &shots.back() && &window == &windows.back())
                    std::ranges::for_each(batch, [&](const PageKey& key) { resolve(key, pixels); });
            });
        }
    }
    while (!m_sums.empty())
        resolve(m_sums.begin()->first, pixels);
}

void PhotoPass::project(const Photo& photo, std::span<const PageKey> batch, std::set<PageKey>& reached) {
    const auto surfaces = m_surface.fetch(batch);
    const Program& program = m_photo.use(m_gpu, "bake/project_photo.frag", m_mesh, m_projector, photo, m_set.settings,
                                         {m_survey ? "GUIDED" : ""});
    program.set("guide", m_guide);
    const Blending blending(Blend::SumAndMaximum);
    for (size_t i = 0; i < batch.size(); ++i) {
        const Canvas canvas = batch[i].canvas;
        const bool cullBackFaces = m_set.settings.cullBackFaces && m_mesh.facesByWinding(canvas.set);
        for (const SurfaceSheet& sheet : *surfaces[i]) {
            const TileMask tiles = sheet.tilesInReach(m_projector.frustum(), cullBackFaces);
            if (!tiles)
                continue;
            reached.insert(batch[i]);
            PageSum& sum = m_sums[batch[i]];
            sum.touched |= tiles;
            sum.framebuffer.bind();
            program.set("surfacePoints", sheet.points).set("texelSize", 1.0F / vec2(m_maps.of(canvas).size()));
            m_gpu.draw(tiles);
        }
    }
    m_gpu.finish();
}

void PhotoPass::resolve(PageKey key, CanvasImages& pixels) {
    const auto found = m_sums.find(key);
    if (found == m_sums.end())
        return;
    const PageSum& sum = found->second;
    m_resolved.framebuffer.bind();
    m_gpu.use("bake/resolve_photos.frag").set("weightedSum", sum.weighted).set("coverage", sum.coverage);
    m_gpu.draw(sum.touched);
    pixels[key.canvas].setPage(key.page(), readTiles(m_resolved.framebuffer, sum.touched));
    m_sums.erase(found);
}

} // namespace spolvero
