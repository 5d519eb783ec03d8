#pragma once

#include "paint/applicator.h"

namespace spolvero {

class ViewPatch;

/// What a tool reads.
struct TexelSource {
    enum class Kind : uint8_t { AllLayers, Pixels, WhiteByAlpha, BlackByAlpha };

    Kind kind = Kind::AllLayers;
    CanvasImages images;

    /// A mask reads as white where it shows the layer.
    static TexelSource of(const Layer& layer, StrokeTarget target);
};

/// Gathers the tiles that a tool reads in one texture per channel, at 16 bits, so that a shader can follow a pixel of
/// the view to its very texels in any canvas. See tools/sampling.glsl.
class TexelAtlas {
public:
    TexelAtlas(const Document& document, TexelSource source, const std::vector<Channel>& channels);

    /// The tiles under a patch's sheet. Those that it has stay as they are.
    void load(const PaintContext& context, const ViewPatch& patch);
    void load(const PaintContext& context, const PageKey& key, TileMask tiles);
    void bind(const PaintContext& context, const Program& program, Channel channel) const;

    /// These two copy loaded tiles of the key's channel between the atlas and a page.
    void copyTo(const Texture& page, const PageKey& key, TileMask tiles) const;
    void copyFrom(const Framebuffer& page, const PageKey& key, TileMask tiles);

    /// A channel as a loaded patch shows it, unlit and premultiplied, row by row. With `crisp` it never mixes
    /// neighbouring texels.
    std::vector<vec4> picture(const PaintContext& context, const ViewPatch& patch, Channel channel,
                              bool crisp = false) const;
    /// The place of a page's tiles in the table that shaders read, and the step to the next row.
    ivec2 entriesOf(const PageKey& key) const;

private:
    struct Entries {
        int first;
        int perRow;
    };

    int entryOf(const PageKey& key, int slot) const;
    ivec2 cornerOf(const PageKey& key, int slot) const;
    ivec2 takeRoom();
    void draw(const PaintContext& context, const PageKey& key, TileMask tiles);

    TexelSource m_source;
    std::map<Canvas, Entries> m_canvases;
    std::vector<uint32_t> m_entries;
    Texture m_table;
    Texture m_setRecords;
    std::map<Channel, Target> m_tiles;
    ivec2 m_size{0};
    std::vector<ivec2> m_freeCorners;
    Target m_flattened;
    Target m_marked;
};

} // namespace spolvero
