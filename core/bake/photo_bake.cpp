#include "bake/photo_bake.h"

#include "bake/photo_stream.h"
#include "bake/surface_pages.h"
#include "bake/tile_transfer.h"

#include <algorithm>

namespace spolvero {
namespace {

/// Sums take 1.2 MB a page. More pages than this are baked in several rounds over the photos.
constexpr size_t pagesPerRound = 1024;
constexpr size_t surfaceBudget = megabytes(320);

/// The weighted sum of the photos on one page.
struct PageSum {
    Texture weighted{ivec2(pageSide), Format::Rgba32F};
    Texture coverage{ivec2(pageSide), Format::R16};
    Framebuffer framebuffer{{&weighted, &coverage}};
    TileMask touched = 0;

    PageSum() { framebuffer.clear(); }
};

class PhotoBaker {
public:
    PhotoBaker(const Document& document, const PhotoSet& set, const PhotoReader& read)
        : m_settings(set.settings), m_read(read), m_mesh(document), m_maps(document) {
        for (const Photo& photo : set.photos) {
            if (photo.enabled)
                m_photos.push_back(&photo);
        }
        m_surface.emplace(m_maps, m_photos.size() > 1 ? surfaceBudget : 0);
    }

    PhotoBake bake(const Progress& progress) {
        const std::span<const PageKey> pages = m_maps.pages();
        const auto share = [&](size_t page) { return static_cast<double>(page) / static_cast<double>(pages.size()); };
        const size_t perRound = m_photos.size() > 1 ? pagesPerRound : pages.size();
        for (size_t first = 0; first < pages.size(); first += perRound) {
            const size_t count = std::min(perRound, pages.size() - first);
            bakeRound(pages.subspan(first, count), progress.step(share(first), share(first + count)));
        }
        return std::move(m_result);
    }

private:
    void bakeRound(std::span<const PageKey> pages, const Progress& progress) {
        PhotoStream stream(m_photos, m_read, 0);
        const auto count = static_cast<double>(m_photos.size());
        for (size_t i = 0; i < m_photos.size(); ++i) {
            const Photo& photo = *m_photos[i];
            m_projector.aim(m_gpu, m_mesh, photo.camera, {.maxTheta = m_settings.maxTheta});
            std::vector<PageKey> inReach;
            std::ranges::copy_if(pages, std::back_inserter(inReach),
                                 [&](const PageKey& key) { return m_projector.maySee(m_maps.bounds(key)); });
            // To and fro, so that the pages used last are still cached when the next photo starts.
            if (i % 2 == 1)
                std::ranges::reverse(inReach);
            addPhoto(photo, stream.next(), inReach, i + 1 == m_photos.size(),
                     progress.step(i / count, (i + 1) / count));
        }
        while (!m_sums.empty())
            resolve(m_sums.begin()->first);
        m_result.secondsWaitingForPhotos += stream.secondsWaited();
    }

    void addPhoto(const Photo& photo, const PreparedPhoto& image, std::span<const PageKey> pages, bool isLast,
                  const Progress& progress) {
        const std::vector<Rectangle> windows = image.windows();
        double done = 0;
        for (const Rectangle& window : windows) {
            m_photoTexture.load(image, window);
            forEachBatch(pages, [&](std::span<const PageKey> batch) {
                progress.report(done / static_cast<double>(pages.size() * windows.size()));
                done += static_cast<double>(batch.size());
                project(photo, batch);
                if (isLast && &window == &windows.back())
                    std::ranges::for_each(batch, [&](const PageKey& key) { resolve(key); });
            });
        }
    }

    void project(const Photo& photo, std::span<const PageKey> batch) {
        const auto surfaces = m_surface->fetch(batch);
        const Program& program =
            m_photoTexture.use(m_gpu, "bake/project_photo.frag", m_mesh, m_projector, photo, m_settings);
        const Blending blending(Blend::SumAndMaximum);
        for (size_t i = 0; i < batch.size(); ++i) {
            const Canvas canvas = batch[i].canvas;
            for (const SurfaceSheet& sheet : *surfaces[i]) {
                const TileMask tiles =
                    sheet.tilesInReach(m_projector, m_settings.cullBackFaces && m_mesh.facesByWinding(canvas.set));
                if (!tiles)
                    continue;
                PageSum& sum = m_sums[batch[i]];
                sum.touched |= tiles;
                sum.framebuffer.bind();
                program.set("surfacePoints", sheet.points).set("texelSize", 1.0F / vec2(m_maps.of(canvas).size()));
                m_gpu.draw(tiles);
            }
        }
        m_gpu.finish();
    }

    void resolve(PageKey key) {
        const auto found = m_sums.find(key);
        if (found == m_sums.end())
            return;
        const PageSum& sum = found->second;
        m_resolved.framebuffer.bind();
        m_gpu.use("bake/resolve_photos.frag").set("weightedSum", sum.weighted).set("coverage", sum.coverage);
        m_gpu.draw(sum.touched);
        if (const TilePage tiles = readTiles(m_resolved.framebuffer, sum.touched); tiles != TilePage{})
            m_result.pixels[key.canvas].setPage(key.page(), tiles);
        m_sums.erase(found);
    }

    const ProjectionSettings& m_settings;
    const PhotoReader& m_read;
    std::vector<const Photo*> m_photos;
    Gpu m_gpu;
    GpuMesh m_mesh;
    TexelMaps m_maps;
    std::optional<SurfacePages> m_surface;
    Projector m_projector;
    PhotoTexture m_photoTexture;
    std::map<PageKey, PageSum> m_sums;
    Target m_resolved{ivec2(pageSide), Format::Rgba16};
    PhotoBake m_result;
};

} // namespace

PhotoBake bakePhotos(const Document& document, const PhotoSet& photos, const PhotoReader& read,
                     const Progress& progress) {
    PhotoBake result = PhotoBaker(document, photos, read).bake(progress);
    if (!result.pixels.empty() || std::ranges::none_of(photos.photos, &Photo::enabled))
        return result;
    if (document.canvases().empty()) {
        result.notices.push_back(
            translate("Engine", "The model has no UVs, so it has no texture to project onto.").str());
        return result;
    }
    if (photos.settings.cullBackFaces) {
        // Nothing landed. A small bake without culling tells whether culling is why.
        constexpr int trialSide = 256;
        Document small = document;
        for (TextureSet& set : small.sets)
            set.size = glm::min(set.size, trialSide);
        PhotoSet bothSides = photos;
        bothSides.settings.cullBackFaces = false;
        const PhotoReader readSmall = [&](const PhotoFile& file, int) { return read(file, trialSide); };
        result.metOnlyBackFaces = !PhotoBaker(small, bothSides, readSmall).bake(progress.step(1, 1)).pixels.empty();
    }
    result.notices.push_back(
        result.metOnlyBackFaces
            ? translate("Engine", "The projection met only back faces. Flip the model's parts, or make them two-sided.")
                  .str()
            : translate("Engine",
                        "No photo landed on the model. Check that the cameras face it and share its coordinates.")
                  .str());
    return result;
}

} // namespace spolvero
