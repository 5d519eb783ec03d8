#include "tools/sampling_source.h"

#include "paint/brush.h"
#include "tools/in_view.h"

namespace spolvero {

Brush onOneSheet(Brush brush) {
    brush.symmetry = {};
    brush.paintsThrough = false;
    return brush;
}

TexelAtlas& SamplingSource::atlas(const PaintContext& context, const Stroke& stroke) {
    if (m_atlas)
        return *m_atlas;
    std::vector<Channel> channels;
    for (const auto& [channel, value] : stroke.ink().values)
        channels.push_back(channel);
    const bool readsAll = m_sampled == Sampled::AllLayers && stroke.target() == StrokeTarget::Pixels;
    m_atlas = std::make_unique<TexelAtlas>(
        context.document,
        readsAll ? TexelSource() : TexelSource::of(*context.document.layer(stroke.layer()), stroke.target()), channels);
    const ivec2 size = viewSizeOf(context);
    m_kinds.resize(static_cast<size_t>(size.x) * size.y);
    m_kindsTexture = Texture(size, Format::R8, m_kinds.data());
    return *m_atlas;
}

ViewPatch SamplingSource::openSheet(const PaintContext& context, const Stroke& stroke, const Box2& area, vec2 point,
                                    bool adds) {
    ViewPatch patch(context, area);
    patch.addSheetAt(point);
    atlas(context, stroke).load(context, patch);
    if (patch.empty())
        return patch;
    const Rectangle& place = patch.area();
    const int width = m_kindsTexture.size().x;
    uint8_t* first = &m_kinds[static_cast<size_t>(place.corner.y) * width + place.corner.x];
    for (int y = 0; y < place.size.y; ++y) {
        for (int x = 0; x < place.size.x; ++x) {
            uint8_t& kind = first[y * width + x];
            kind = std::max<uint8_t>(adds ? kind : 0, patch.kinds()[y * place.size.x + x]);
        }
    }
    m_kindsTexture.upload(place, first, width);
    return patch;
}

const Program& SamplingSource::use(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels,
                                   Channel channel, const char* file, const char* variant) {
    const TexelAtlas& loaded = atlas(context, stroke);
    context.viewBuffers(); // made with programs of their own
    stroke.coloursToDraw(texels.key.in(channel), texels.part).framebuffer.bind();
    const Program& program = context.gpu.use(file, {variant});
    loaded.bind(context, program, channel);
    return program.set("pixelKinds", m_kindsTexture).set("pageEntries", loaded.entriesOf(texels.key));
}

void SamplingSource::startFromTexels(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels) {
    TileMask& started = m_started[texels.key];
    const TileMask fresh = texels.part.tiles & ~started;
    started |= fresh;
    atlas(context, stroke).load(context, texels.key, fresh);
    for (const auto& [channel, value] : stroke.ink().values)
        m_atlas->copyTo(stroke.coloursToDraw(texels.key.in(channel), texels.part).texture, texels.key.in(channel),
                        fresh);
}

} // namespace spolvero
