#include "bake/photo_pass.h"

#include "bake/tile_transfer.h"

#include <algorithm>

namespace spolvero {
namespace {

/// More pages than this are baked in several rounds over the photos, which bounds the memory of their sums.
constexpr size_t pagesPerRound = 1024;
constexpr size_t surfaceBudget = megabytes(288);
/// Measured on llvmpipe: what a second look at a photo costs, in texels drawn.
constexpr double texelsPerTriangle = 6;
constexpr double texelsPerPhotoPixel = 0.2;

double share(size_t done, size_t count) {
    return static_cast<double>(done) / static_cast<double>(count);
}

/// Then shaders need not work out theta.
bool usesWholeFrame(const Frustum& frustum, const ProjectionSettings& settings) {
    constexpr double clearance = 0.1; // radians; more than any shader keeps from the limit
    const ProjectorFaces& faces = frustum.faces();
    const dvec2 farthest = glm::max(glm::abs(faces.corner), glm::abs(faces.corner + faces.extent()));
    return settings.feather == 0 && !faces.isCube() &&
           std::atan(glm::length(farthest)) + clearance < frustum.thetaLimit();
}

} // namespace

PhotoPass::PhotoPass(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, Shapes shapes, const PhotoSet& set,
                     PhotoSource& source, const Survey* survey, const BlendPlan& plan)
    : m_gpu(gpu), m_mesh(mesh), m_maps(maps), m_shapes(shapes), m_set(set), m_source(source), m_survey(survey),
      m_plan(plan), m_surface(maps, set.photos.size() > 1 ? surfaceBudget : 0), m_reached(set.photos.size()) {}

CanvasImages PhotoPass::bake(std::span<const PageKey> pages, CanvasImages pixels, const Progress& progress) {
    m_pixels = std::move(pixels);
    for (const PageKey& key : pages)
        m_pixels[key.canvas].setPage(key.page(), {});
    for (size_t first = 0; first < pages.size(); first += pagesPerRound) {
        const size_t count = std::min(pagesPerRound, pages.size() - first);
        bakeRound(pages.subspan(first, count),
                  progress.step(share(first, pages.size()), share(first + count, pages.size())));
    }
    std::erase_if(m_pixels, [](const auto& entry) { return entry.second.empty(); });
    return std::move(m_pixels);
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

bool PhotoPass::gainsBySweepingTwice(const std::vector<Shot>& shots) const {
    if (!m_survey)
        return false;
    // Samples tell how much of the surface the photos see, and a leader and a half per texel are drawn anyway.
    const double standIns = share(m_survey->observations().size(), m_survey->sampleCount()) - 1.5;
    std::set<PageKey> pages;
    double secondLooks = 0;
    for (const Shot& shot : shots) {
        const dvec2 size = shot.frustum.camera().lens->size();
        secondLooks +=
            texelsPerPhotoPixel * size.x * size.y + texelsPerTriangle * static_cast<double>(m_mesh.triangleCount());
        pages.insert(shot.pages.begin(), shot.pages.end());
    }
    return standIns * static_cast<double>(pages.size() * texelsPerPage) > secondLooks;
}

void PhotoPass::bakeRound(std::span<const PageKey> pages, const Progress& progress) {
    const std::vector<Shot> shots = shotsAt(pages);
    if (gainsBySweepingTwice(shots)) {
        constexpr double leadingShare = 0.65;
        run(Sweep::Leading, shots, progress.step(0, leadingShare));
        for (auto& [key, sum] : m_sums)
            sum.markUnsettled(m_gpu, *m_surface.fetch({&key, 1}).front(), 4 * BlendPlan::leadingWeight);
        run(Sweep::StandingIn, shots, progress.step(leadingShare, 1));
    } else {
        run(Sweep::All, shots, progress);
    }
    while (!m_sums.empty())
        resolve(m_sums.begin()->first);
}

void PhotoPass::run(Sweep sweep, const std::vector<Shot>& shots, const Progress& progress) {
    std::vector<const Photo*> photos;
    photos.reserve(shots.size());
    for (const Shot& shot : shots)
        photos.push_back(&m_set.photos[shot.photo]);
    PhotoStream stream(m_source, photos, 0);
    for (size_t i = 0; i < shots.size(); ++i) {
        const Shot& shot = shots[i];
        m_projector.aim(m_gpu, m_mesh, shot.frustum);
        m_photo.blockers().aim(m_gpu, m_shapes, m_set.photos[shot.photo], shot.frustum);
        if (m_survey) {
            const Lens& lens = *shot.frustum.camera().lens;
            m_guide = PhotoGuide(*m_survey, m_plan, shot.photo, lens.size());
            m_guideTexture = Texture(m_guide.size(), Format::Rgba32F, m_guide.pixels().data());
            m_guideTexture.filterSmoothly(lens.wrapsAround());
        }
        const PreparedPhoto image = stream.next();
        const std::vector<Rectangle> windows = image.windows();
        const Progress ofShot = progress.step(share(i, shots.size()), share(i + 1, shots.size()));
        size_t done = 0;
        for (const Rectangle& window : windows) {
            m_photo.load(image, window);
            const auto fetchFrom = [&](size_t first) {
                const auto rest = std::span(shot.pages).subspan(first);
                return m_surface.fetch(rest.first(std::min(rest.size(), SurfacePages::pagesPerBatch)));
            };
            auto surfaces = fetchFrom(0);
            forEachBatch(shot.pages, [&](std::span<const PageKey> batch) {
                ofShot.report(share(std::exchange(done, done + batch.size()), shot.pages.size() * windows.size()));
                project(sweep, shot, batch, surfaces);
                // The next batch is made while this one is drawn.
                const auto inUse = std::exchange(surfaces, fetchFrom(batch.data() + batch.size() - shot.pages.data()));
                m_gpu.finish();
                if (sweep != Sweep::Leading && &shot == &shots.back() && &window == &windows.back())
                    std::ranges::for_each(batch, [&](const PageKey& key) { resolve(key); });
            });
        }
    }
}

TileMask PhotoPass::tilesFor(Sweep sweep, const SurfaceSheet& sheet, Canvas canvas) const {
    const Frustum& frustum = m_projector.frustum();
    const TileMask inReach =
        sheet.tilesInReach(frustum, m_set.settings.cullBackFaces && m_mesh.facesByWinding(canvas.set));
    if (sweep != Sweep::Leading)
        return inReach;
    TileMask leading = 0;
    forEachSlot(inReach, [&](int slot) {
        leading |= m_guide.leadsWithin(frustum.boundsInFrame(sheet.tiles[slot].positions)) << slot;
    });
    return leading;
}

void PhotoPass::project(Sweep sweep, const Shot& shot, std::span<const PageKey> batch,
                        std::span<const std::shared_ptr<const SurfacePage>> surfaces) {
    const Defines frame{usesWholeFrame(shot.frustum, m_set.settings) ? "WHOLE_FRAME" : ""};
    for (size_t i = 0; i < batch.size(); ++i) {
        const Canvas canvas = batch[i].canvas;
        for (const SurfaceSheet& sheet : *surfaces[i]) {
            const TileMask tiles = tilesFor(sweep, sheet, canvas);
            if (!tiles)
                continue;
            m_reached[shot.photo].insert(batch[i]);
            PageSum& sum = m_sums.try_emplace(batch[i], !m_survey && surfaces[i]->size() == 1).first->second;
            if (sweep != Sweep::StandingIn) {
                const Program& marking =
                    m_gpu.use("bake/mark_in_sight.frag",
                              m_projector.defines() + Defines{sweep == Sweep::Leading ? "LEADING" : ""});
                m_projector.bind(marking);
                marking.set("surfacePoints", sheet.points)
                    .set("guide", m_guideTexture)
                    .set("leadingWeight", BlendPlan::leadingWeight);
                sum.mark(m_gpu, tiles);
            }
            m_photo
                .use(m_gpu, "bake/project_photo.frag", m_mesh, m_projector, m_set.photos[shot.photo], m_set.settings,
                     frame + Defines{m_survey       ? "GUIDED"
                                     : sum.isLone() ? "LONE"
                                                    : ""})
                .set("guide", m_guideTexture)
                .set("addedAbove",
                     sweep == Sweep::StandingIn ? BlendPlan::leadingWeight : std::numeric_limits<float>::max())
                .set("surfacePoints", sheet.points)
                .set("texelSize", 1.0F / vec2(m_maps.of(canvas).size()));
            sum.add(m_gpu, tiles);
        }
    }
}

void PhotoPass::resolve(PageKey key) {
    if (const auto sum = m_sums.extract(key))
        m_pixels[key.canvas].setPage(key.page(), sum.mapped().resolve(m_gpu, m_resolved));
}

} // namespace spolvero
