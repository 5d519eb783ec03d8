#pragma once

#include "base/progress.h"
#include "document/document.h"
#include "document/island_sampler.h"

#include <set>

namespace spolvero {

/// Carries a document's look into one texture of another mesh, which has the same triangles and parts but may have
/// other UVs and materials. Both must outlive it. For one thread at a time.
class Resampler {
public:
    Resampler(const Document& old, const Mesh& mesh, size_t material, ivec2 size, std::optional<int> udim = {});

    /// What lies under the layers, padded: each material's colour times its texture or, if it has none, times the
    /// vertex colours. `withBackgrounds` puts the old texture sets' backgrounds in their place.
    Image base(bool withBackgrounds, const Progress& progress) const;
    /// A layer's pixels or mask. Channels that come out transparent are left out.
    std::map<Channel, TiledImage> layer(const CanvasImages& images, const Progress& progress) const;

private:
    /// Where a new texel was before.
    struct Origin {
        uint32_t triangle;
        dvec3 weights;
        const Part* part;
        int udim;
        dvec2 uv;             // within its square
        glm::dmat2 footprint; // old UV per new texel
    };

    void forEachPage(const Progress& progress, const std::function<void(ivec2 page)>& visit) const;
    void forEachOrigin(ivec2 page, const std::function<void(ivec2 texel, const Origin&)>& visit) const;
    const IslandSampler& samplerFor(size_t material, ivec2 size, std::optional<int> udim) const;
    TiledImage channelOf(const CanvasImages& images, Channel channel, const Progress& progress) const;

    const Document& m_old;
    const Mesh& m_mesh;
    TexelMap m_map;
    std::set<size_t> m_setsWithUvs; // old ones, of the parts in this texture
    mutable std::map<std::tuple<size_t, int, int, std::optional<int>>, IslandSampler> m_samplers;
};

} // namespace spolvero
