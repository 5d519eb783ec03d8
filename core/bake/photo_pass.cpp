#include "bake/photo_pass.h"

#include "bake/tile_transfer.h"
#include "base/parallel.h"

#include <algorithm>
#include <ranges>

namespace spolvero {
namespace {

/// More pages than this are baked in several rounds over the photos, which bounds the memory of their sums.
constexpr size_t pagesPerRound = 1024;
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
      m_plan(plan), m_surface(maps), m_reached(set.photos.size()) {}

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
    // Samples tell how much of the surface the photos see, and a leader and a half per texel are drawn anyway. Of
    // the others, one sweep draws the half that come before the leader.
    const double standIns = (share(m_survey->observations().size(), m_survey->sampleCount()) - 1.5) / 2;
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
            m_leadingCells = Texture(m_guide.size(), Format::R8, m_guide.leadingCells().data());
        }
        const PreparedPhoto image = stream.next();
        const std::vector<Rectangle> windows = image.windows();
        const Progress ofShot = progress.step(share(i, shots.size()), share(i + 1, shots.size()));
        for (size_t window = 0; window < windows.size(); ++window) {
            m_photo.load(image, windows[window]);
            const bool isLast = sweep != Sweep::Leading && i + 1 == shots.size() && window + 1 == windows.size();
            drawShot(sweep, shot, isLast,
                     ofShot.step(share(window, windows.size()), share(window + 1, windows.size())));
        }
    }
}

void PhotoPass::drawShot(Sweep sweep, const Shot& shot, bool isLast, const Progress& progress) {
    std::generator<Patch> patches = patchesOf(sweep, shot, progress);
    auto next = patches.begin();
    const auto takeBatch = [&] {
        std::vector<Patch> batch;
        for (; next != patches.end() && batch.size() < m_unpacked.size(); ++next)
            batch.push_back(*next);
        parallelFor(batch.size(),
                    [&](size_t i) { m_unpacked[i].unpack(m_maps, batch[i].key, *batch[i].sheet, batch[i].tiles); });
        return batch;
    };
    for (std::vector<Patch> batch = takeBatch(); !batch.empty();) {
        for (size_t i = 0; i < batch.size(); ++i)
            m_unpacked[i].upload();
        for (size_t i = 0; i < batch.size(); ++i)
            project(sweep, shot, batch[i], m_unpacked[i].points());
        // The next batch is made while this one is drawn.
        const std::vector<Patch> drawn = std::exchange(batch, takeBatch());
        m_gpu.finish();
        for (const Patch& patch : drawn) {
            if (isLast && (batch.empty() || batch.front().key != patch.key))
                resolve(patch.key);
        }
    }
}

std::generator<PhotoPass::Patch> PhotoPass::patchesOf(Sweep sweep, const Shot& shot, const Progress& progress) {
    for (size_t done = 0; const auto keys : std::span(shot.pages) | std::views::chunk(SurfacePages::pagesPerBatch)) {
        progress.report(share(std::exchange(done, done + keys.size()), shot.pages.size()));
        for (const auto& [key, page] : std::views::zip(keys, m_surface.fetch(keys))) {
            const bool culls = m_set.settings.cullBackFaces && m_mesh.facesByWinding(key.canvas.set);
            for (const PackedSheet& sheet : *page) {
                const TileMask inReach = tilesInReach(sheet, m_projector.frustum(), culls);
                const TileMask leading = sweep == Sweep::StandingIn ? 0 : leadingAmong(inReach, sheet);
                if (const TileMask tiles = sweep == Sweep::Leading ? leading : inReach)
                    co_yield Patch{key, page, &sheet, tiles, leading != 0};
            }
        }
    }
}

TileMask PhotoPass::leadingAmong(TileMask tiles, const PackedSheet& sheet) const {
    if (!m_survey)
        return tiles;
    TileMask leading = 0;
    forEachSlot(tiles, [&](int slot) {
        leading |= m_guide.leadsWithin(m_projector.frustum().boundsInFrame(sheet.tiles[slot].positions)) << slot;
    });
    return leading;
}

void PhotoPass::project(Sweep sweep, const Shot& shot, const Patch& patch, const Texture& points) {
    m_reached[shot.photo].insert(patch.key);
    PageSum& sum = m_sums.try_emplace(patch.key, !m_survey && patch.page->size() == 1, m_marks).first->second;
    const bool leads = sweep == Sweep::Leading;
    const bool mayBeSettled = !leads && m_survey && (sum.touched() & patch.tiles);
    const Defines wanted{leads || (mayBeSettled && patch.mayLead) ? "WHERE_LEADING" : "",
                         mayBeSettled ? "WHERE_UNSETTLED" : ""};
    const Program& marking = m_gpu.use("bake/mark_in_sight.frag", m_projector.defines() + wanted);
    m_projector.bind(marking);
    marking.set("surfacePoints", points).set("leadingCells", m_leadingCells);
    sum.mark(m_gpu, marking, patch.tiles);

    constexpr float any = std::numeric_limits<float>::max();
    const char* weighing = m_survey ? "GUIDED" : sum.isLone() ? "LONE" : "";
    const Defines own{usesWholeFrame(shot.frustum, m_set.settings) ? "WHOLE_FRAME" : "", weighing};
    m_photo.use(m_gpu, "bake/project_photo.frag", m_mesh, m_projector, m_set.photos[shot.photo], m_set.settings, own)
        .set("guide", m_guideTexture)
        .set("addedWeights",
             vec2(leads ? BlendPlan::leadingWeight : -any, sweep == Sweep::StandingIn ? BlendPlan::leadingWeight : any))
        .set("surfacePoints", points)
        .set("texelSize", 1.0F / vec2(m_maps.of(patch.key.canvas).size()));
    sum.add(m_gpu, patch.tiles);
}

void PhotoPass::resolve(PageKey key) {
    if (const auto sum = m_sums.extract(key))
        m_pixels[key.canvas].setPage(key.page(), sum.mapped().resolve(m_gpu, m_resolved));
}

} // namespace spolvero
