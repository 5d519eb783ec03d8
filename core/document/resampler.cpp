#include "document/resampler.h"

#include "bake/padding.h"
#include "base/parallel.h"
#include "geometry/udim.h"
#include "image/colour.h"

#include <algorithm>
#include <atomic>
#include <glm/matrix.hpp>
#include <mutex>

namespace spolvero {
namespace {

/// Too little to show at 16 bits, and enough to keep the colour under zero alpha.
constexpr float leastAlpha = 1e-6F;

glm::dmat2 uvEdges(const Mesh& mesh, size_t triangle) {
    const vec2* uv = &mesh.uvs[3 * triangle];
    return {dvec2(uv[1]) - dvec2(uv[0]), dvec2(uv[2]) - dvec2(uv[0])};
}

vec4 tinted(vec4 colour, vec4 tint) {
    if (vec3(tint) == vec3(1) || vec3(colour) == vec3(1))
        return colour * tint;
    return {srgbFromLinear(linearFromSrgb(vec3(colour)) * linearFromSrgb(vec3(tint))), colour.a * tint.a};
}

vec4 vertexColour(const Mesh& mesh, size_t triangle, vec3 weights) {
    if (mesh.colours.empty())
        return vec4(1);
    const uvec3 corners = mesh.triangles[triangle];
    return mesh.colours[corners.x] * weights.x + mesh.colours[corners.y] * weights.y +
           mesh.colours[corners.z] * weights.z;
}

int sampleIndex(ivec2 texel) {
    return 4 * (texel.y % tileSide * tileSide + texel.x % tileSide);
}

/// Reads a tiled image without a search for each texel.
class TileGrid {
public:
    TileGrid(const TiledImage& image, ivec2 size)
        : m_count((size + tileSide - 1) / tileSide), m_tiles(m_count.x * m_count.y) {
        image.forEachTile([&](ivec2 at, const SharedTile& tile) {
            if (at.x < m_count.x && at.y < m_count.y)
                m_tiles[at.y * m_count.x + at.x] = tile.get();
        });
    }

    /// From 0 to 65535.
    vec4 operator()(ivec2 texel) const {
        const Tile* tile = m_tiles[texel.y / tileSide * m_count.x + texel.x / tileSide];
        if (!tile)
            return vec4(0);
        const uint16_t* samples = &tile->samples[sampleIndex(texel)];
        return {samples[0], samples[1], samples[2], samples[3]};
    }

private:
    ivec2 m_count;
    std::vector<const Tile*> m_tiles;
};

std::optional<int> tileIf(bool isUdim, int udim) {
    return isUdim ? std::optional(udim) : std::nullopt;
}

} // namespace

Resampler::Resampler(const Document& old, const Mesh& mesh, size_t material, ivec2 size, std::optional<int> udim)
    : m_old(old), m_mesh(mesh), m_map(mesh, material, size, udim) {
    for (size_t index = 0; index < mesh.parts.size(); ++index) {
        if (const Part& before = old.model->mesh.parts[index]; mesh.parts[index].material == material && before.hasUvs)
            m_setsWithUvs.insert(before.material);
    }
}

Image Resampler::base(bool withBackgrounds, const Progress& progress) const {
    const Model& model = *m_old.model;
    std::map<std::pair<size_t, int>, std::pair<const Image*, const IslandSampler*>> textures;
    SampleType type = SampleType::Byte;
    for (const size_t set : m_setsWithUvs) {
        for (const auto& [udim, image] : model.materials[set].textures) {
            progress.report(0);
            textures[{set, udim}] = {
                image.get(), &samplerFor(set, image->size(), tileIf(model.materials[set].texturesAreUdim, udim))};
            type = std::max(type, image->type());
        }
    }
    const auto colourAt = [&](const Origin& origin) {
        const size_t set = origin.part->material;
        if (const std::optional<vec4>& background = m_old.sets[set].background; withBackgrounds && background)
            return *background;
        const Material& material = model.materials[set];
        const auto texture = textures.find({set, material.texturesAreUdim ? origin.udim : firstUdim});
        if (texture == textures.end() || !origin.part->hasUvs)
            return tinted(vertexColour(model.mesh, origin.triangle, origin.weights), material.colour);
        const vec4 mean = texture->second.second->mean(origin.uv, origin.footprint, [&](ivec2 texel) {
            const vec4 straight = texture->second.first->pixel(texel);
            return vec4(vec3(straight), 1) * std::max(straight.a, leastAlpha);
        });
        return tinted({vec3(mean) / mean.a, mean.a}, material.colour);
    };

    Image image = Image::filled(m_map.size(), type, vec4(1));
    forEachPage(progress, [&](ivec2 page) {
        forEachOrigin(page, [&](ivec2 texel, const Origin& origin) { image.setPixel(texel, colourAt(origin)); });
    });
    padGutter(image, m_map);
    return image;
}

std::map<Channel, TiledImage> Resampler::layer(const CanvasImages& images, const Progress& progress) const {
    std::map<Channel, TiledImage> channels;
    for (const auto& [canvas, image] : images) {
        if (m_setsWithUvs.contains(canvas.set) && !channels.contains(canvas.channel))
            channels[canvas.channel] = channelOf(images, canvas.channel, progress);
    }
    std::erase_if(channels, [](const auto& entry) { return entry.second.empty(); });
    return channels;
}

TiledImage Resampler::channelOf(const CanvasImages& images, Channel channel, const Progress& progress) const {
    std::map<std::pair<size_t, int>, std::pair<TileGrid, const IslandSampler*>> sources;
    for (const auto& [canvas, image] : images) {
        if (const TextureSet& set = m_old.sets[canvas.set];
            canvas.channel == channel && m_setsWithUvs.contains(canvas.set)) {
            sources.try_emplace({canvas.set, canvas.udim}, TileGrid(image, set.size),
                                &samplerFor(canvas.set, set.size, tileIf(set.udim, canvas.udim)));
        }
    }
    TiledImage result;
    std::mutex writing;
    forEachPage(progress, [&](ivec2 page) {
        std::array<std::shared_ptr<Tile>, tilesPerPage> tiles;
        forEachOrigin(page, [&](ivec2 texel, const Origin& origin) {
            const size_t set = origin.part->material;
            const auto source = sources.find({set, m_old.sets[set].udim ? origin.udim : firstUdim});
            if (source == sources.end() || !origin.part->hasUvs)
                return;
            const vec4 mean = source->second.second->mean(origin.uv, origin.footprint, source->second.first);
            if (mean.a < 0.5F)
                return;
            const ivec2 slot = texel % pageSide / tileSide;
            std::shared_ptr<Tile>& tile = tiles[slot.y * tilesPerPageSide + slot.x];
            if (!tile)
                tile = std::make_shared<Tile>();
            for (int k = 0; k < 4; ++k)
                tile->samples[sampleIndex(texel) + k] = toSample<uint16_t>(mean[k] / fullSample<uint16_t>);
        });
        TilePage finished;
        std::ranges::move(tiles, finished.begin());
        const std::scoped_lock lock(writing);
        result.setPage(page, finished);
    });
    return result;
}

void Resampler::forEachPage(const Progress& progress, const std::function<void(ivec2)>& visit) const {
    const std::vector<ivec2> pages = m_map.usedPages();
    std::atomic<size_t> done = 0;
    parallelFor(pages.size(), [&](size_t i) {
        visit(pages[i]);
        progress.report(static_cast<double>(++done) / pages.size());
    });
}

void Resampler::forEachOrigin(ivec2 page, const std::function<void(ivec2, const Origin&)>& visit) const {
    const Mesh& old = m_old.model->mesh;
    Origin origin{};
    m_map.forEachTexel(page, [&](ivec2 texel, uint32_t triangle, dvec3 weights) {
        if (!origin.part || origin.triangle != triangle) {
            origin.triangle = triangle;
            origin.part = &old.parts[old.partOf(triangle)];
            const glm::dmat2 uvPerTexel(1.0 / m_map.size().x, 0, 0, 1.0 / m_map.size().y);
            origin.footprint = uvEdges(old, triangle) * glm::inverse(uvEdges(m_mesh, triangle)) * uvPerTexel;
        }
        origin.weights = weights;
        // A little way in from the edges, which may lie exactly on the border of a UV square.
        const dvec3 inner = glm::mix(weights, dvec3(1.0 / 3), 1e-6);
        const dvec2 uv = dvec2(old.uvs[3 * size_t{triangle}]) + uvEdges(old, triangle) * dvec2(inner.y, inner.z);
        origin.udim = udimOfSquare(glm::floor(uv));
        origin.uv = glm::fract(uv);
        visit(texel, origin);
    });
}

const IslandSampler& Resampler::samplerFor(size_t material, ivec2 size, std::optional<int> udim) const {
    const auto key = std::tuple(material, size.x, size.y, udim);
    const auto known = m_samplers.find(key);
    return known != m_samplers.end()
               ? known->second
               : m_samplers.try_emplace(key, TexelMap(m_old.model->mesh, material, size, udim)).first->second;
}

} // namespace spolvero
