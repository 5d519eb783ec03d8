#include "rays/transfer.h"

#include "composite/flatten.h"
#include "document/layer_edits.h"
#include "document/material_maps.h"
#include "rays/cage.h"
#include "rays/occlusion.h"
#include "rays/source_look.h"
#include "rays/spot_page.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace spolvero {
namespace {

constexpr int mostRaysAcross = 4; // a texel
constexpr int raysAcrossEdges = 3;
constexpr float cosSmoothBend = 0.94F;
constexpr vec4 missedColour(1, 0, 0, 1);
constexpr vec4 patchedColour(1, 0.7F, 0, 1);

std::set<Channel> materialChannelsOf(const Document& source) {
    std::set<Channel> channels;
    for (int set = 0; set < std::ssize(source.sets); ++set) {
        std::ranges::copy(source.channelsOf(set), std::inserter(channels, channels.end()));
        for (const auto& [channel, map] : source.model->materials[set].maps) {
            if (vec3(plainValue(source.model->materials[set], channel)) != neutralValue(channel))
                channels.insert(channel);
        }
    }
    for (const Channel other : {Channel::BaseColour, Channel::Height, Channel::Normal, Channel::Occlusion})
        channels.erase(other);
    return channels;
}

std::string layerName(TransferMap map, const std::string& source) {
    std::array names{translate("Engine", "Colour of %1"),   translate("Engine", "Vertex colours of %1"),
                     translate("Engine", "Material of %1"), translate("Engine", "Normals of %1"),
                     translate("Engine", "Height of %1"),   translate("Engine", "Occlusion of %1")};
    return names.at(static_cast<size_t>(map)).arg(source).str();
}

/// One channel of one layer.
struct Output {
    TransferMap map;
    Channel channel;
};

std::vector<Output> outputsFor(const Document& source, const std::set<TransferMap>& maps) {
    std::vector<Output> all{{TransferMap::Colour, Channel::BaseColour},
                            {TransferMap::VertexColour, Channel::BaseColour},
                            {TransferMap::Normal, Channel::Normal},
                            {TransferMap::Height, Channel::Height},
                            {TransferMap::Occlusion, Channel::Occlusion}};
    for (const Channel channel : materialChannelsOf(source))
        all.push_back({TransferMap::Material, channel});
    const std::set<TransferMap> possible = mapsOfferedBy(source);
    std::erase_if(all, [&](Output output) {
        return !maps.contains(output.map) ||
               (output.map == TransferMap::VertexColour && !possible.contains(output.map));
    });
    return all;
}

std::set<Channel> channelsRead(const std::vector<Output>& outputs) {
    std::set<Channel> channels;
    for (const Output output : outputs) {
        if (output.map != TransferMap::VertexColour)
            channels.insert(output.channel);
    }
    return channels;
}

class Baker {
public:
    Baker(const Document& source, const Document& target, const TransferOptions& options, const Progress& progress)
        : m_source(source), m_target(target), m_outputs(outputsFor(source, options.maps)),
          m_cage(source, target, options.distance, options.straightRays, progress.step(0, 0.5)),
          m_look(source, channelsRead(m_outputs), progress.step(0.5, 1)), m_targetFrames(m_cage.target()),
          m_sourceHeightScale(heightScaleOf(source, m_cage.source().bounds())), m_heightRange(target.heightRange) {
        if (m_look.hasTexture(Channel::Normal))
            m_sourceFrames.emplace(m_cage.source());
        if (options.maps.contains(TransferMap::Occlusion))
            m_occlusion.emplace(m_cage.source(), m_cage.sourceScene(), options.occlusion, m_cage.target().size());
        // Another range would change the height that is there already.
        if (options.maps.contains(TransferMap::Height) && !usesHeight(target)) {
            const float span = 2 * m_cage.distance() + (m_look.hasTexture(Channel::Height) ? m_sourceHeightScale : 0);
            m_heightRange = std::max(m_heightRange, span / m_cage.target().size());
        }
        for (const Output output : m_outputs)
            m_images.try_emplace(output.map);
    }

    Transfer bake(const Progress& progress) {
        forEachSpotPage(m_target, m_target.canvases(), progress, [&](const SpotPage& page) { bakePage(page); });
        if (m_missed == m_texels) {
            throw Error(m_source.model->name,
                        translate("Engine", "no ray from %1 met it. A longer ray distance may reach it.")
                            .arg(m_target.model->name));
        }
        Transfer result{.missedShare = static_cast<double>(m_missed) / static_cast<double>(m_texels),
                        .distance = m_cage.distance() / m_cage.target().size(),
                        .heightRange = m_heightRange};
        for (auto& [map, images] : m_images) {
            Layer& layer = result.layers[map];
            layer.name = layerName(map, m_source.model->name);
            layer.pixels = images.take();
            layer.visible = map != TransferMap::Height || !m_images.contains(TransferMap::Normal);
        }
        result.misses.name = translate("Engine", "Missed by the bake").str();
        result.misses.pixels = m_misses.take();
        result.misses.visible = false;
        if (m_cage.sourceIsInsideOut()) {
            result.notices.push_back(translate("Engine", "%1 faces the other way from %2, so it was turned inside out.")
                                         .arg(m_source.model->name)
                                         .arg(m_target.model->name)
                                         .str());
        }
        if (m_heightWasCut && usesHeight(m_target)) {
            result.notices.push_back(
                translate("Engine", "Some heights lie beyond the project's height range, and were cut off.").str());
        }
        return result;
    }

private:
    struct Find {
        Cage::Ray ray;
        SurfaceSpot spot;
        bool isPatched = false;
    };
    /// For each output. Normals are in the mesh's space, and heights in its units.
    using Values = std::array<vec3, allChannels.size() + 1>;

    void bakePage(const SpotPage& page) {
        std::vector<Find> finds(texelsPerPage);
        std::vector<ShadedPoint> points(texelsPerPage);
        PageTiles misses;
        size_t texels = 0;
        size_t missed = 0;
        for (int texel = 0; texel < texelsPerPage; ++texel) {
            if (!page.spots[texel])
                continue;
            const Find& find = finds[texel] = search(page.spots[texel].inwards());
            ++texels;
            if (find.spot)
                points[texel] = sourcePoint(find);
            if (find.isPatched) {
                ++missed;
                misses.set(texel, find.spot ? patchedColour : missedColour);
                page.throwIfCancelled();
            }
        }
        m_texels += texels;
        m_missed += missed;
        m_misses.add(page, Channel::BaseColour, misses);

        const std::vector<float> light = m_occlusion ? m_occlusion->of(page, points) : std::vector<float>();
        std::vector<PageTiles> tiles(m_outputs.size());
        uint32_t triangle = SurfaceSpot::none;
        glm::mat2x3 steps(0);
        for (int texel = 0; texel < texelsPerPage; ++texel) {
            const SurfaceSpot spot = page.spots[texel];
            if (!finds[texel].spot)
                continue;
            if (std::exchange(triangle, spot.triangle) != spot.triangle)
                steps = page.stepsOn(m_cage.target().mesh(), triangle);
            const Values values = meanOverTexel(spot, finds[texel], steps, raysAcross(texel, finds, points, steps));
            for (size_t i = 0; i < m_outputs.size(); ++i)
                tiles[i].set(texel, {encoded(m_outputs[i].map, values[i], spot, light.empty() ? 1 : light[texel]), 1});
        }
        for (size_t i = 0; i < m_outputs.size(); ++i)
            m_images.at(m_outputs[i].map).add(page, m_outputs[i].channel, tiles[i]);
    }

    Find search(SurfaceSpot spot) const {
        const Cage::Ray ray = m_cage.rayThrough(spot);
        const SurfaceSpot hit = m_cage.cast(ray);
        return {ray, hit ? hit : m_cage.nearestTo(spot), !hit};
    }

    bool isFromBehind(SurfaceSpot found, const Find& find) const {
        return !find.isPatched && m_cage.isFromBehind(found, find.ray.outwards);
    }

    ShadedPoint sourcePoint(const Find& find) const {
        const ShadedPoint point = m_cage.source().justInside(find.spot);
        return isFromBehind(find.spot, find) ? ShadedPoint{point.position, -point.normal, -point.faceNormal} : point;
    }

    /// Textures are filtered at any rate, so more rays are only for small triangles and for edges.
    int raysAcross(int texel, const std::vector<Find>& finds, const std::vector<ShadedPoint>& points,
                   const glm::mat2x3& steps) const {
        if (finds[texel].isPatched)
            return 1;
        const Mesh& mesh = m_cage.source().mesh();
        const uint32_t triangle = finds[texel].spot.triangle;
        const double faces = glm::length(glm::cross(steps[0], steps[1])) / glm::length(mesh.areaVector(triangle));
        const int forDetail = faces > 0 ? static_cast<int>(std::min<double>(std::sqrt(faces) + 1, mostRaysAcross)) : 1;
        const Part& part = mesh.parts[mesh.partOf(triangle)];
        const int column = texel % pageSide;
        for (const int beside :
             {texel - (column > 0), texel + (column < pageSide - 1), texel - pageSide, texel + pageSide}) {
            if (beside < 0 || beside >= texelsPerPage || !finds[beside].spot)
                continue;
            if (glm::dot(points[texel].normal, points[beside].normal) < cosSmoothBend ||
                finds[beside].spot.triangle - part.firstTriangle >= part.triangleCount)
                return std::max(forDetail, raysAcrossEdges);
        }
        return forDetail;
    }

    Values meanOverTexel(SurfaceSpot spot, const Find& find, const glm::mat2x3& steps, int across) const {
        ShadedPoint under = m_cage.target().at(spot);
        under.position = m_cage.inSourceSpace(under.position);
        Values sums{};
        int count = 0;
        for (int i = 0; across > 1 && i < across * across; ++i) {
            // A slanted grid, in which no two rays share a row or a column.
            const ivec2 place(i % across * across + i / across, i / across * across + across - 1 - i % across);
            const vec3 aside = steps * ((vec2(place) + 0.5F) / static_cast<float>(across * across) - 0.5F);
            if (const SurfaceSpot hit = m_cage.cast({find.ray.start + aside, find.ray.outwards, find.ray.length})) {
                addSample(sums, hit, find, {under.position + aside, under.normal}, steps / static_cast<float>(across));
                ++count;
            }
        }
        if (count == 0)
            addSample(sums, find.spot, find, under, steps);
        for (size_t i = 0; count > 1 && i < m_outputs.size(); ++i)
            sums[i] /= count;
        return sums;
    }

    void addSample(Values& sums, SurfaceSpot found, const Find& find, const ShadedPoint& under,
                   const glm::mat2x3& sides) const {
        const Mesh& mesh = m_cage.source().mesh();
        const std::optional<TexturePlace> place =
            m_look.hasTextures() ? texturePlaceOf(m_source, found, sides) : std::nullopt;
        for (size_t i = 0; i < m_outputs.size(); ++i) {
            const auto look = [&] { return m_look.at(m_outputs[i].channel, found, place); };
            switch (m_outputs[i].map) {
            case TransferMap::VertexColour:
                sums[i] += vec3(found.amongVertices(mesh, mesh.colours));
                break;
            case TransferMap::Normal: {
                const vec3 normal = m_sourceFrames ? m_sourceFrames->at(found) * (2.0F * look() - 1.0F)
                                                   : found.amongCorners(m_cage.source().normals());
                sums[i] += directionOr(isFromBehind(found, find) ? -normal : normal, under.normal);
                break;
            }
            case TransferMap::Height:
                sums[i] += glm::dot(found.positionOn(mesh) - under.position, under.normal) +
                           (m_look.hasTexture(Channel::Height) ? (look().x - 0.5F) * m_sourceHeightScale : 0);
                break;
            case TransferMap::Occlusion:
                sums[i] += m_look.hasTexture(Channel::Occlusion) ? look() : vec3(1);
                break;
            default:
                sums[i] += look();
            }
        }
    }

    vec3 encoded(TransferMap map, vec3 value, SurfaceSpot spot, float light) {
        if (map == TransferMap::Normal)
            return directionOr(glm::inverse(m_targetFrames.at(spot)) * value, vec3(0, 0, 1)) / 2.0F + 0.5F;
        // A product would count twice the shade that the source's own map has from the same shape.
        if (map == TransferMap::Occlusion)
            return glm::min(value, light);
        if (map != TransferMap::Height)
            return value;
        const float height = value.x == 0 ? 0 : value.x / (m_heightRange * m_cage.target().size());
        if (std::abs(height) > 0.51F)
            m_heightWasCut = true;
        return vec3(0.5F + height);
    }

    const Document& m_source;
    const Document& m_target;
    std::vector<Output> m_outputs;
    Cage m_cage;
    SourceLook m_look;
    TangentFrames m_targetFrames;
    std::optional<TangentFrames> m_sourceFrames;
    std::optional<Occlusion> m_occlusion;
    float m_sourceHeightScale;
    float m_heightRange;

    std::map<TransferMap, PageCollector> m_images;
    PageCollector m_misses;
    std::atomic<size_t> m_texels = 0;
    std::atomic<size_t> m_missed = 0;
    std::atomic<bool> m_heightWasCut = false;
};

} // namespace

void Transfer::addTo(Document& target) const {
    const auto add = [&](const Layer& layer) { insertLayers(target, {layer}, topOf(target, 0)); };
    for (const auto& [map, layer] : layers)
        add(layer);
    if (!misses.pixels.empty())
        add(misses);
    target.heightRange = heightRange;
}

std::set<TransferMap> mapsOfferedBy(const Document& source) {
    const Model& model = *source.model;
    std::set maps{TransferMap::Normal, TransferMap::Height, TransferMap::Occlusion};
    const auto isColoured = [](const Material& material) {
        return !material.textures.empty() || material.colour != Material().colour;
    };
    if (!model.mesh.colours.empty())
        maps.insert({TransferMap::Colour, TransferMap::VertexColour});
    if (!source.layers.empty() || std::ranges::any_of(model.materials, isColoured))
        maps.insert(TransferMap::Colour);
    if (!materialChannelsOf(source).empty())
        maps.insert(TransferMap::Material);
    return maps;
}

std::set<TransferMap> usualMapsOf(const Document& source) {
    std::set<TransferMap> maps = mapsOfferedBy(source);
    maps.erase(TransferMap::VertexColour);
    return maps;
}

Transfer transfer(const Document& source, const Document& target, const TransferOptions& options,
                  const Progress& progress) {
    if (target.canvases().empty())
        throw Error(target.model->name, translate("Engine", "has no UVs to bake onto. Unwrap it first."));
    return Baker(source, target, options, progress.step(0, 0.2)).bake(progress.step(0.2, 1));
}

bool usesHeight(const Document& document) {
    for (int set = 0; set < std::ssize(document.sets); ++set) {
        if (std::ranges::contains(document.channelsOf(set), Channel::Height))
            return true;
    }
    return false;
}

} // namespace spolvero
