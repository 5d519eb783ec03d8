#pragma once

#include "io/export/gltf/output.h"
#include "io/export/texture_plan.h"

#include <set>

namespace spolvero::gltf {

/// A material with the model's plain values and no textures.
QJsonObject plainMaterial(const Material& material, Output& output);

/// Gives materials the exported textures, and the file all of its images.
class Materials {
public:
    /// `changed` lists, for each set, the channels whose textures are to be replaced.
    Materials(const Document& document, std::vector<PlannedTexture> textures, std::vector<std::vector<Channel>> changed,
              Output& output);

    const std::vector<PlannedTexture>& textures() const { return m_textures; }
    bool changes(int set) const { return !m_changed[set].empty(); }
    bool changes(int set, Channel channel) const;
    bool changesNormals(int set) const { return changes(set, Channel::Normal) || changes(set, Channel::Height); }

    /// A material that shows a canvas through the given UVs. It takes the place of an old one, or a new place.
    int add(const QJsonObject& original, Canvas canvas, const UvMapping& uvs, std::optional<int> place);
    /// Called once all are added. Textures and images that nothing uses any more make room for the new ones.
    void placeTextures();
    /// The image of one of the textures.
    int imageOf(const PlannedTexture& texture) const { return m_images.at(&texture - m_textures.data()); }
    bool isReplaced(int image) const;

private:
    struct Added {
        QJsonObject original;
        Canvas canvas;
        UvMapping uvs;
        int index;
    };
    /// Gives the glTF texture for a planned one, which takes over from an old glTF texture or from -1.
    using TextureFor = std::function<int(size_t planned, int old)>;

    void store(const Added& added, const TextureFor& textureFor);

    const Document& m_document;
    std::vector<PlannedTexture> m_textures;
    std::vector<std::vector<Channel>> m_changed;
    Output& m_output;
    std::multimap<Canvas, size_t> m_texturesOfCanvas;
    std::vector<Added> m_added;
    std::map<size_t, int> m_images; // by planned texture
};

} // namespace spolvero::gltf
