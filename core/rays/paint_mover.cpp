#include "rays/paint_mover.h"

#include "bake/texel_maps.h"
#include "document/island_sampler.h"
#include "document/tile_grid.h"
#include "geometry/welding.h"
#include "rays/ray_scene.h"
#include "rays/spot_page.h"
#include "rays/surface_fit.h"
#include "rays/texture_place.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <utility>

namespace spolvero {
namespace {

/// Surface that lies farther from the old is new, and starts bare. A share of the model's diagonal.
constexpr float farthestMove = 0.05F;

/// Equal indices alone are no proof: meshes whose triangles share no vertices have them, as do twin objects that
/// swapped places in the file.
bool haveSameTriangles(const Mesh& a, const Mesh& b) {
    const auto isAlike = [&](const Part& x, const Part& y) {
        return x.triangleCount == y.triangleCount && (x.name == y.name || a.parts.size() == 1);
    };
    return a.triangles == b.triangles && std::ranges::equal(a.parts, b.parts, isAlike) &&
           firstEqual(a.positions) == firstEqual(b.positions);
}

/// The old mesh bent into the shape of the new one, which has the same triangles.
Document inShapeOf(const Document& old, const Document& document) {
    Model model{.mesh = document.model->mesh};
    model.mesh.uvs = old.model->mesh.uvs;
    model.mesh.parts = old.model->mesh.parts;
    Document bent = old;
    bent.model = std::make_shared<const Model>(std::move(model));
    return bent;
}

/// One channel of a layer's pixels or mask.
struct Cargo {
    CanvasImages* destination;
    Channel channel;
    std::map<Canvas, TileGrid> sources; // by base colour's canvases
    PageCollector moved;
};

class PaintMover {
public:
    PaintMover(const Document& old, Document& document, const Progress& progress)
        : m_hasSameTriangles(haveSameTriangles(old.model->mesh, document.model->mesh)),
          m_old(m_hasSameTriangles ? inShapeOf(old, document) : old), m_document(document), m_oldSurface(m_old),
          m_surface(document), m_reach(farthestMove * m_surface.size()) {
        if (!m_hasSameTriangles) {
            m_scene.emplace(m_oldSurface.mesh(), progress);
            if (SurfaceFit(m_surface, m_oldSurface, *m_scene, vec3(0), m_reach).isInsideOut)
                m_oldSurface.turnInsideOut();
        }
        for (size_t i = 0; i < m_old.layers.size(); ++i) {
            load(m_old.layers[i].pixels, document.layers[i].pixels);
            load(m_old.layers[i].mask, document.layers[i].mask);
            progress.report(1);
        }
        if (std::ranges::contains(m_cargoes, Channel::Normal, &Cargo::channel)) {
            m_oldFrames.emplace(m_oldSurface);
            m_frames.emplace(m_surface);
        }
    }

    double move(const std::vector<Canvas>& canvases, const Progress& progress) {
        forEachSpotPage(m_document, canvases, progress, [&](const SpotPage& page) { movePage(page); });
        for (Cargo& cargo : m_cargoes)
            cargo.destination->merge(cargo.moved.take());
        return m_texels > 0 ? static_cast<double>(m_newTexels) / static_cast<double>(m_texels) : 0;
    }

private:
    struct Origin {
        int texel;
        SurfaceSpot spot;
        TexturePlace place;
    };
    /// Those in one old canvas.
    struct Origins {
        std::vector<Origin> all;
        Box2 uvs;
    };

    void load(const CanvasImages& images, CanvasImages& destination) {
        std::map<Channel, Cargo*> cargoes;
        for (const auto& [canvas, image] : images) {
            if (!cargoes.contains(canvas.channel)) {
                Cargo& cargo = m_cargoes.emplace_back();
                cargo.destination = &destination;
                cargo.channel = canvas.channel;
                cargoes[canvas.channel] = &cargo;
            }
            const Canvas base = canvas.in(Channel::BaseColour);
            cargoes[canvas.channel]->sources.try_emplace(base, image, m_old.sets[canvas.set].size);
            if (!m_samplers.contains(base))
                m_samplers.try_emplace(base, texelMapOf(m_old, base));
        }
    }

    SurfaceSpot formerSpot(SurfaceSpot spot, uint32_t guess) const {
        if (!m_scene)
            return spot;
        const ShadedPoint point = m_surface.at(spot);
        return m_scene->nearest(point.position, m_reach, m_oldSurface.facing(point.faceNormal), guess)
            .value_or(RayHit())
            .spot;
    }

    /// Where a texel has stayed on the grid it is copied, so that reloading again and again does not blur it.
    void snap(TexturePlace& place) const {
        constexpr double slack = 0.02;
        const dvec2 size = m_old.sets[place.canvas.set].size;
        const dvec2 centre = glm::floor(place.uv * size) + 0.5;
        if (glm::distance(place.uv * size, centre) < slack)
            place.uv = centre / size;
    }

    std::map<Canvas, Origins> originsOf(const SpotPage& page) {
        std::map<Canvas, Origins> origins;
        uint32_t triangle = SurfaceSpot::none;
        glm::mat2x3 steps(0);
        SurfaceSpot former;
        size_t texels = 0;
        size_t newTexels = 0;
        for (int texel = 0; texel < texelsPerPage; ++texel) {
            const SurfaceSpot spot = page.spots[texel];
            if (texel % pageSide == 0)
                page.throwIfCancelled();
            if (!spot)
                continue;
            if (std::exchange(triangle, spot.triangle) != spot.triangle)
                steps = page.stepsOn(m_surface.mesh(), triangle);
            former = formerSpot(spot, former.triangle);
            ++texels;
            newTexels += !former;
            if (std::optional<TexturePlace> place = former ? texturePlaceOf(m_old, former, steps) : std::nullopt) {
                snap(*place);
                Origins& own = origins[place->canvas];
                own.all.push_back({texel, former, *place});
                own.uvs.add(vec2(place->uv));
            }
        }
        m_texels += texels;
        m_newTexels += newTexels;
        return origins;
    }

    /// Only the way that a normal leans changes, so a flat one stays flat on a new shape.
    vec4 turned(vec4 premultiplied, SurfaceSpot former, SurfaceSpot spot) const {
        if (!m_oldFrames || !m_frames)
            return premultiplied;
        const vec2 lean = vec2(premultiplied) - premultiplied.a / 2;
        const vec3 direction = directionOr(m_oldFrames->at(former) * vec3(lean, 0), vec3(0)) * m_frames->at(spot);
        const vec2 newLean = vec2(directionOr(vec3(direction.x, direction.y, 0), vec3(0))) * glm::length(lean);
        return {newLean + premultiplied.a / 2, premultiplied.b, premultiplied.a};
    }

    void movePage(const SpotPage& page) {
        const std::map<Canvas, Origins> origins = originsOf(page);
        for (Cargo& cargo : m_cargoes) {
            PageTiles tiles;
            for (const auto& [canvas, own] : origins) {
                const auto source = cargo.sources.find(canvas);
                if (source == cargo.sources.end() || !source->second.reaches(own.uvs))
                    continue;
                const IslandSampler& sampler = m_samplers.at(canvas);
                for (const Origin& origin : own.all) {
                    const vec4 mean =
                        sampler.mean(origin.place.uv, origin.place.footprint, source->second) / fullSample<uint16_t>;
                    const bool turns = cargo.channel == Channel::Normal && mean.a > 0;
                    tiles.set(origin.texel, turns ? turned(mean, origin.spot, page.spots[origin.texel]) : mean);
                }
            }
            cargo.moved.add(page, cargo.channel, tiles);
        }
    }

    bool m_hasSameTriangles;
    Document m_old;
    const Document& m_document;
    ShadedSurface m_oldSurface;
    ShadedSurface m_surface;
    float m_reach;
    std::optional<RayScene> m_scene;
    std::optional<TangentFrames> m_oldFrames;
    std::optional<TangentFrames> m_frames;
    std::map<Canvas, IslandSampler> m_samplers;
    std::deque<Cargo> m_cargoes;
    std::atomic<size_t> m_texels = 0;
    std::atomic<size_t> m_newTexels = 0;
};

} // namespace

double movePaint(const Document& old, Document& document, const std::vector<Canvas>& canvases,
                 const Progress& progress) {
    const auto isBare = [](const Layer& layer) { return layer.pixels.empty() && layer.mask.empty(); };
    if (canvases.empty() || std::ranges::all_of(old.layers, isBare))
        return 0;
    return PaintMover(old, document, progress.step(0, 0.1)).move(canvases, progress.step(0.1, 1));
}

} // namespace spolvero
