#pragma once

#include "base/progress.h"
#include "document/document.h"
#include "document/island_sampler.h"

#include <set>

namespace spolvero {

/// Carries a document's look into one texture of another mesh, which has the same triangles and parts but may have
/// other UVs and materials. Tangent-space normals are turned to suit. Both must outlive it. For one thread at a time.
class Resampler {
public:
    Resampler(const Document& old, const Mesh& mesh, size_t material, ivec2 size, std::optional<int> udim = {});

    /// What lies under the layers, padded: each material's textures, whichever UVs they follow. In base colour, one
    /// without a texture shows the vertex colours. `withBackgrounds` puts the old texture sets' backgrounds in its
    /// place.
    Image base(Channel channel, bool withBackgrounds, const Progress& progress) const;
    /// Layers' pixels or masks, in order. Channels that come out transparent are left out.
    std::vector<std::map<Channel, TiledImage>> layers(const std::vector<const CanvasImages*>& all,
                                                      const Progress& progress) const;

private:
    /// Where a new texel was before.
    struct Origin {
        ivec2 texel;
        uint32_t triangle;
        vec3 weights;
        const Part* part;
        int udim;
        vec2 uv;             // within its square
        glm::mat2 footprint; // old UV per new texel
    };

    void forEachPage(const Progress& progress, const std::function<void(ivec2 page)>& visit) const;
    /// In the UVs that the old textures of a channel follow or, without one, in the old painted UVs.
    void forEachOrigin(ivec2 page, std::optional<Channel> channel,
                       const std::function<void(const Origin&)>& visit) const;
    /// Adds the texels that only faces without UV area show, as on a palette. For a mesh whose UVs stay.
    void addPaletteTexels(ivec2 page, std::vector<Origin>& origins) const;
    const IslandSampler& samplerFor(size_t material, ivec2 size, std::optional<int> udim) const;

    const Document& m_old;
    const Mesh& m_mesh;
    size_t m_material;
    int m_udim;
    TexelMap m_map;
    std::set<size_t> m_setsWithUvs; // old ones, of the parts in this texture
    mutable std::map<std::tuple<size_t, int, int, std::optional<int>>, IslandSampler> m_samplers;
};

/// Replaces what the layers, their masks and the selection of `document` hold in a texture set with what `old` shows
/// there. Both have the same layers, and `mesh` is the new one. Photo layers need a bake afterwards.
void carryLayers(const Document& old, const Mesh& mesh, int set, Document& document, const Progress& progress);

} // namespace spolvero
