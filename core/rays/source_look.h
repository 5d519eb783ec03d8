#pragma once

#include "base/progress.h"
#include "document/island_sampler.h"
#include "rays/texture_place.h"

#include <set>

namespace spolvero {

/// What a document shows at any spot of its surface. Safe on any thread. The document must outlive it.
class SourceLook {
public:
    /// Needs a current OpenGL context if the document has layers or a height map. Throws Error and Cancelled.
    SourceLook(const Document& document, const std::set<Channel>& channels, const Progress& progress);

    /// Whether a channel that was asked for is more than a plain value anywhere.
    bool hasTexture(Channel channel) const { return m_textured.contains(channel); }
    bool hasTextures() const { return !m_textured.empty(); }
    /// The mean over the place. Normals include the slopes of the height.
    vec3 at(Channel channel, SurfaceSpot spot, const std::optional<TexturePlace>& place) const;

private:
    struct Texture {
        SharedImage image;
        const IslandSampler* sampler;
    };

    const Document& m_document;
    std::set<Channel> m_textured;
    std::map<Canvas, IslandSampler> m_samplers;
    std::map<Canvas, Texture> m_textures;
};

} // namespace spolvero
