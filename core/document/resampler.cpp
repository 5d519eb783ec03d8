#include "document/resampler.h"

#include "bake/padding.h"
#include "base/parallel.h"
#include "document/material_maps.h"
#include "document/normal_turns.h"
#include "document/selection.h"
#include "document/tile_grid.h"
#include "document/wrapping_sampler.h"
#include "geometry/udim.h"
#include "geometry/uv_faults.h"
#include "image/colour.h"

#include <algorithm>
#include <atomic>
#include <glm/matrix.hpp>
#include <mutex>

namespace spolvero {
namespace {

/// Too little to show at 16 bits, and enough to keep the colour under zero alpha.
constexpr float leastAlpha = 1e-6F;

glm::dmat2 uvEdges(const Mesh& mesh, const std::optional<UvMapping>& mapping, size_t triangle) {
    const dvec2 first = mappedUv(mesh, mapping, 3 * triangle);
    return {dvec2(mappedUv(mesh, mapping, 3 * triangle + 1)) - first,
            dvec2(mappedUv(mesh, mapping, 3 * triangle + 2)) - first};
}

vec4 vertexColour(const Mesh& mesh, size_t triangle, vec3 weights) {
    if (mesh.colours.empty())
        return vec4(1);
    const uvec3 corners = mesh.triangles[triangle];
    return mesh.colours[corners.x] * weights.x + mesh.colours[corners.y] * weights.y +
           mesh.colours[corners.z] * weights.z;
}

std::optional<int> tileIf(bool isUdim, int udim) {
    return isUdim ? std::optional(udim) : std::nullopt;
}

using Square = std::pair<size_t, int>; // a texture set and a UDIM number

struct BaseTexture {
    SharedImage image;
    const IslandSampler* islands = nullptr;
    std::optional<WrappingSampler> wrapping; // for one that does not follow the painted UVs

    vec4 mean(vec2 uv, const glm::mat2& footprint) const {
        if (wrapping)
            return wrapping->mean(uv, footprint);
        const vec4 sum = islands->mean(uv, footprint, [&](ivec2 texel) {
            const vec4 straight = image->pixel(texel);
            return vec4(vec3(straight), 1) * std::max(straight.a, leastAlpha);
        });
        return {vec3(sum) / sum.a, sum.a};
    }
};

/// One channel of one layer, on its way.
struct Carried {
    struct Source {
        TileGrid tiles;
        const IslandSampler* islands;
    };
    std::map<Square, Source> sources;
    TiledImage result;

    bool reaches(const std::map<Square, Box2>& boxes) const {
        return std::ranges::any_of(boxes, [&](const auto& box) {
            const auto source = sources.find(box.first);
            return source != sources.end() && source->second.tiles.reaches(box.second);
        });
    }
};

Box2 uvsOfPage(ivec2 page, ivec2 size) {
    const vec2 first = vec2(page * pageSide - 1) / vec2(size);
    const vec2 last = vec2((page + 1) * pageSide + 1) / vec2(size);
    return {{first.x, 1 - last.y}, {last.x, 1 - first.y}};
}

} // namespace

Resampler::Resampler(const Document& old, const Mesh& mesh, size_t material, ivec2 size, std::optional<int> udim)
    : m_old(old), m_mesh(mesh), m_material(material), m_udim(udim.value_or(firstUdim)),
      m_map(mesh, material, size, udim) {
    for (size_t index = 0; index < mesh.parts.size(); ++index) {
        if (const Part& before = old.model->mesh.parts[index]; mesh.parts[index].material == material && before.hasUvs)
            m_setsWithUvs.insert(before.material);
    }
}

Image Resampler::base(Channel channel, bool withBackgrounds, const Progress& progress) const {
    const Model& model = *m_old.model;
    std::map<Square, BaseTexture> textures;
    SampleType type = SampleType::Byte;
    for (const size_t set : m_setsWithUvs) {
        const Material& material = model.materials[set];
        for (const auto& [udim, image] : texturesOf(material, channel)) {
            progress.report(0);
            BaseTexture& texture = textures[{set, udim}];
            texture.image = textureAsShown(material, channel, image);
            if (mappingOf(model.mesh, material, channel))
                texture.wrapping.emplace(texture.image);
            else
                texture.islands = &samplerFor(set, image->size(), tileIf(material.texturesAreUdim, udim));
            type = std::max(type, image->type());
        }
    }
    std::optional<NormalTurns> turns;
    if (channel == Channel::Normal) {
        turns.emplace(m_mesh, m_material, [&](size_t corner) {
            const Material& material = model.materials[model.mesh.parts[model.mesh.partOf(corner / 3)].material];
            return mappedUv(model.mesh, mappingOf(model.mesh, material, channel), corner);
        });
    }
    const bool isBaseColour = channel == Channel::BaseColour;
    const auto valueAt = [&](const Origin& origin) {
        const size_t set = origin.part->material;
        if (const std::optional<vec4>& background = m_old.sets[set].background;
            isBaseColour && withBackgrounds && background)
            return *background;
        const Material& material = model.materials[set];
        const auto texture = textures.find({set, material.texturesAreUdim ? origin.udim : firstUdim});
        if (texture == textures.end() || !origin.part->hasUvs)
            return isBaseColour ? tinted(vertexColour(model.mesh, origin.triangle, origin.weights), material.colour)
                                : plainValue(material, channel);
        const vec4 mean = texture->second.mean(origin.uv, origin.footprint);
        return turns ? vec4(turns->turned(mean, origin.triangle, origin.weights), 1) : mean;
    };

    Image image = Image::filled(m_map.size(), type, isBaseColour ? vec4(1) : vec4(neutralValue(channel), 1));
    forEachPage(progress, [&](ivec2 page) {
        forEachOrigin(page, channel, [&](const Origin& origin) { image.setPixel(origin.texel, valueAt(origin)); });
    });
    padGutter(image, m_map);
    return image;
}

std::vector<std::map<Channel, TiledImage>> Resampler::layers(const std::vector<const CanvasImages*>& all,
                                                             const Progress& progress) const {
    const Mesh& oldMesh = m_old.model->mesh;
    const bool keepsUvs = &m_mesh == &oldMesh;
    std::map<std::pair<size_t, Channel>, Carried> carried;
    std::set<Square> squares;
    std::optional<NormalTurns> turns;
    for (size_t index = 0; index < all.size(); ++index) {
        for (const auto& [canvas, image] : *all[index]) {
            if (!m_setsWithUvs.contains(canvas.set) || image.empty())
                continue;
            progress.report(0);
            const TextureSet& set = m_old.sets[canvas.set];
            const Square square(canvas.set, canvas.udim);
            squares.insert(square);
            const IslandSampler& islands = samplerFor(canvas.set, set.size, tileIf(set.udim, canvas.udim));
            carried[{index, canvas.channel}].sources.emplace(square, Carried::Source{{image, set.size}, &islands});
            if (canvas.channel == Channel::Normal && !keepsUvs && !turns)
                turns.emplace(m_mesh, m_material, [&](size_t corner) { return oldMesh.uvs[corner]; });
        }
    }
    const auto squareOf = [&](const Origin& origin) {
        return Square(origin.part->material, m_old.sets[origin.part->material].udim ? origin.udim : firstUdim);
    };
    const auto pageOf = [&](const Carried& image, const std::vector<Origin>& origins, bool isTurned) {
        std::array<std::shared_ptr<Tile>, tilesPerPage> tiles;
        for (const Origin& origin : origins) {
            const auto source = image.sources.find(squareOf(origin));
            if (source == image.sources.end())
                continue;
            vec4 mean = source->second.islands->mean(origin.uv, origin.footprint, source->second.tiles);
            if (mean.a < 0.5F)
                continue;
            if (isTurned)
                mean = vec4(turns->turned(vec3(mean) / mean.a, origin.triangle, origin.weights), 1) * mean.a;
            std::shared_ptr<Tile>& tile = tiles[slotOfTile(origin.texel / tileSide)];
            if (!tile)
                tile = std::make_shared<Tile>();
            tile->setTexel(origin.texel, mean / fullSample<uint16_t>);
        }
        TilePage page;
        std::ranges::move(tiles, page.begin());
        return page;
    };

    const bool hasPalette = keepsUvs && !carried.empty() && !trianglesWithoutUvArea(m_mesh, m_material).empty();
    std::mutex writing;
    forEachPage(progress, [&](ivec2 page) {
        std::map<Square, Box2> under;
        for (const Square& square : squares)
            under[square] = keepsUvs ? uvsOfPage(page, m_map.size()) : Box2{vec2(0), vec2(1)};
        if (std::ranges::none_of(carried, [&](const auto& entry) { return entry.second.reaches(under); }))
            return;
        under.clear();
        std::vector<Origin> origins;
        origins.reserve(texelsPerPage);
        forEachOrigin(page, std::nullopt, [&](const Origin& origin) {
            if (origin.part->hasUvs)
                origins.push_back(origin);
        });
        if (hasPalette)
            addPaletteTexels(page, origins);
        for (const Origin& origin : origins) {
            const vec2 reach = glm::abs(origin.footprint[0]) + glm::abs(origin.footprint[1]);
            under[squareOf(origin)].add(Box2{origin.uv - reach, origin.uv + reach});
        }
        for (auto& [key, image] : carried) {
            if (!image.reaches(under))
                continue;
            const TilePage tiles = pageOf(image, origins, turns && key.second == Channel::Normal);
            const std::scoped_lock lock(writing);
            image.result.setPage(page, tiles);
        }
    });
    std::vector<std::map<Channel, TiledImage>> results(all.size());
    for (auto& [key, image] : carried) {
        if (!image.result.empty())
            results[key.first][key.second] = std::move(image.result);
    }
    return results;
}

void Resampler::forEachPage(const Progress& progress, const std::function<void(ivec2)>& visit) const {
    const std::vector<ivec2> pages = m_map.usedPages();
    std::atomic<size_t> done = 0;
    parallelFor(pages.size(), [&](size_t i) {
        visit(pages[i]);
        progress.report(static_cast<double>(++done) / pages.size());
    });
}

void Resampler::forEachOrigin(ivec2 page, std::optional<Channel> channel,
                              const std::function<void(const Origin&)>& visit) const {
    const Mesh& old = m_old.model->mesh;
    Origin origin{};
    dvec2 firstUv(0);
    glm::dmat2 edges(0);
    m_map.forEachTexel(page, [&](ivec2 texel, uint32_t triangle, dvec3 weights) {
        if (!origin.part || origin.triangle != triangle) {
            origin.triangle = triangle;
            origin.part = &old.parts[old.partOf(triangle)];
            const std::optional<UvMapping> mapping =
                channel ? mappingOf(old, m_old.model->materials[origin.part->material], *channel) : std::nullopt;
            firstUv = mappedUv(old, mapping, 3 * size_t{triangle});
            edges = uvEdges(old, mapping, triangle);
            const glm::dmat2 uvPerTexel(1.0 / m_map.size().x, 0, 0, 1.0 / m_map.size().y);
            origin.footprint = edges * glm::inverse(uvEdges(m_mesh, std::nullopt, triangle)) * uvPerTexel;
        }
        origin.texel = texel;
        origin.weights = weights;
        // A little way in from the edges, which may lie exactly on the border of a UV square.
        const dvec3 inner = glm::mix(weights, dvec3(1.0 / 3), 1e-6);
        const dvec2 uv = firstUv + edges * dvec2(inner.y, inner.z);
        origin.udim = udimOfSquare(glm::floor(uv));
        origin.uv = glm::fract(uv);
        visit(origin);
    });
}

void Resampler::addPaletteTexels(ivec2 page, std::vector<Origin>& origins) const {
    std::vector<uint8_t> left = m_map.coverage(page);
    for (const Origin& origin : origins)
        left[origin.texel.y % pageSide * pageSide + origin.texel.x % pageSide] = 0;
    const Part* part = &*std::ranges::find(m_mesh.parts, m_material, &Part::material);
    const vec2 oldSize = m_old.sets[m_material].size;
    for (int i = 0; i < texelsPerPage; ++i) {
        if (!left[i])
            continue;
        const ivec2 texel = page * pageSide + ivec2(i % pageSide, i / pageSide);
        // The middle of an old texel, so that neighbouring colours do not mix.
        const vec2 place = (glm::floor((vec2(texel) + 0.5F) / vec2(m_map.size()) * oldSize) + 0.5F) / oldSize;
        origins.push_back({texel, part->firstTriangle, vec3(0), part, m_udim, {place.x, 1 - place.y}, glm::mat2(0)});
    }
}

const IslandSampler& Resampler::samplerFor(size_t material, ivec2 size, std::optional<int> udim) const {
    const auto key = std::tuple(material, size.x, size.y, udim);
    const auto known = m_samplers.find(key);
    return known != m_samplers.end()
               ? known->second
               : m_samplers.try_emplace(key, TexelMap(m_old.model->mesh, material, size, udim)).first->second;
}

void carryLayers(const Document& old, const Mesh& mesh, int set, Document& document, const Progress& progress) {
    std::vector<const CanvasImages*> sources;
    std::vector<CanvasImages*> targets;
    for (size_t i = 0; i < old.layers.size(); ++i) {
        Layer& layer = document.layers[i];
        sources.insert(sources.end(), {&old.layers[i].pixels, &old.layers[i].mask});
        targets.insert(targets.end(), {&layer.pixels, &layer.mask});
        layer.needsBake = layer.photos.has_value();
    }
    if (old.selection) {
        const auto selection = std::make_shared<Selection>(*document.selection);
        sources.push_back(&old.selection->coverage);
        targets.push_back(&selection->coverage);
        document.selection = selection;
    }
    for (CanvasImages* target : targets)
        std::erase_if(*target, [&](const auto& entry) { return entry.first.set == set; });

    const TextureSet& own = document.sets[set];
    const auto count = static_cast<double>(own.tiles.size());
    for (size_t tile = 0; tile < own.tiles.size() && !sources.empty(); ++tile) {
        const Resampler resampler(old, mesh, set, own.size, tileIf(own.udim, own.tiles[tile]));
        auto carried = resampler.layers(sources, progress.step(tile / count, (tile + 1) / count));
        for (size_t i = 0; i < targets.size(); ++i) {
            for (auto& [channel, image] : carried[i])
                (*targets[i])[{set, own.tiles[tile], channel}] = std::move(image);
        }
    }
}

} // namespace spolvero
