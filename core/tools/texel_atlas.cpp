#include "tools/texel_atlas.h"

#include "bake/scene_surface.h"
#include "bake/tile_transfer.h"
#include "composite/compositor.h"
#include "geometry/udim.h"
#include "render/view_buffers.h"
#include "tools/view_patch.h"

namespace spolvero {
namespace {

constexpr int tableWidth = 1024; // as in tools/sampling.glsl
constexpr int udimCount = 1000;
constexpr int firstSide = 512;
/// Steeper than bilinear weights, which would soften each copy a little.
constexpr float usualSteepness = 1.4F;

} // namespace

TexelSource TexelSource::of(const Layer& layer, StrokeTarget target) {
    if (target == StrokeTarget::Pixels)
        return {Kind::Pixels, layer.pixels};
    return {layer.maskSettings.inverted ? Kind::WhiteByAlpha : Kind::BlackByAlpha, layer.mask};
}

// The table holds for each set the first entries of its canvases, and for each tile of those its corner in the atlas.
// Zero stands for none.
TexelAtlas::TexelAtlas(const Document& document, TexelSource source, const std::vector<Channel>& channels)
    : m_source(std::move(source)), m_flattened(ivec2(pageSide), Format::Rgba16),
      m_marked(ivec2(pageSide), Format::Rgba16) {
    std::vector<glm::uvec4> records;
    for (const TextureSet& set : document.sets) {
        const size_t directory = m_entries.size();
        m_entries.resize(directory + (set.udim ? udimCount : 1));
        const ivec2 tiles = (set.size + pageSide - 1) / pageSide * tilesPerPageSide;
        for (const int udim : set.tiles) {
            const int first = static_cast<int>(m_entries.size());
            m_canvases[{static_cast<int>(records.size()), udim}] = {first, tiles.x};
            m_entries[directory + (set.udim ? udim - firstUdim : 0)] = first;
            m_entries.resize(first + tiles.x * tiles.y);
        }
        records.emplace_back(set.size, directory, set.udim);
    }
    const int rows = static_cast<int>(m_entries.size()) / tableWidth + 1;
    m_entries.resize(static_cast<size_t>(rows) * tableWidth);
    m_table = Texture({tableWidth, rows}, Format::R32Ui, m_entries.data());
    m_setRecords = Texture::buffer(Format::Rgba32Ui, std::as_bytes(std::span(records)));
    for (const Channel channel : channels)
        m_tiles.try_emplace(channel, ivec2(1), Format::Rgba16);
}

ivec2 TexelAtlas::entriesOf(const PageKey& key) const {
    const Entries& entries = m_canvases.at(key.inBaseColour().canvas);
    return {entries.first + (key.row * entries.perRow + key.column) * tilesPerPageSide, entries.perRow};
}

int TexelAtlas::entryOf(const PageKey& key, int slot) const {
    const ivec2 entries = entriesOf(key);
    return entries.x + tileOfSlot(slot).y * entries.y + tileOfSlot(slot).x;
}

ivec2 TexelAtlas::cornerOf(const PageKey& key, int slot) const {
    const uint32_t packed = m_entries[entryOf(key, slot)] - 1;
    return {packed & 0xFFFF, packed >> 16};
}

ivec2 TexelAtlas::takeRoom() {
    if (m_freeCorners.empty()) {
        const ivec2 old = m_size;
        m_size = old.x == 0 ? ivec2(firstSide) : old * (old.x > old.y ? ivec2(1, 2) : ivec2(2, 1));
        for (auto& [channel, tiles] : m_tiles) {
            Target larger(m_size, Format::Rgba16);
            tiles.framebuffer.copy({ivec2(0), old}, larger.texture, ivec2(0));
            tiles = std::move(larger);
        }
        for (int y = 0; y < m_size.y; y += tileSide) {
            for (int x = y < old.y ? old.x : 0; x < m_size.x; x += tileSide)
                m_freeCorners.emplace_back(x, y);
        }
    }
    const ivec2 corner = m_freeCorners.back();
    m_freeCorners.pop_back();
    return corner;
}

void TexelAtlas::load(const PaintContext& context, const ViewPatch& patch) {
    // A pixel's long side is at most 2.5 times the size that its place holds.
    constexpr float reachPerSize = 1.25F;
    std::map<PageKey, TileMask> needed;
    std::tuple<Canvas, ivec2, ivec2> last({-1}, ivec2(0), ivec2(0));
    for (size_t i = 0; i < patch.places().size(); ++i) {
        if (patch.kinds()[i] != ViewPatch::OnSheet)
            continue;
        const vec4& place = patch.places()[i];
        const int setIndex = static_cast<int>(place.w) - 2;
        const TextureSet& set = context.document.sets[setIndex];
        const Canvas canvas{setIndex, set.udim ? udimOfSquare(glm::floor(vec2(place))) : firstUdim};
        const ivec2 texel = texelOfUv(place, set.size);
        const ivec2 reach = ivec2(vec2(set.size) * std::min(reachPerSize * std::exp2(place.z), 0.05F)) + 2;
        const ivec2 low = glm::max(texel - reach, 0) / tileSide;
        const ivec2 high = glm::min(texel + reach, set.size - 1) / tileSide;
        if (const std::tuple range(canvas, low, high);
            std::exchange(last, range) == range || !m_canvases.contains(canvas))
            continue;
        for (ivec2 tile = low; tile.y <= high.y; ++tile.y) {
            for (tile.x = low.x; tile.x <= high.x; ++tile.x)
                needed[{canvas, tile / tilesPerPageSide}] |= 1 << slotOfTile(tile);
        }
    }
    for (const auto& [key, tiles] : needed)
        load(context, key, tiles);
}

void TexelAtlas::load(const PaintContext& context, const PageKey& key, TileMask tiles) {
    TileMask missing = 0;
    forEachSlot(tiles, [&](int slot) {
        const int entry = entryOf(key, slot);
        if (m_entries[entry])
            return;
        const ivec2 corner = takeRoom();
        m_entries[entry] = (corner.x | corner.y << 16) + 1;
        m_table.upload({{entry % tableWidth, entry / tableWidth}, ivec2(1)}, &m_entries[entry]);
        missing |= 1 << slot;
    });
    for (auto each = m_tiles.begin(); missing && each != m_tiles.end(); ++each) {
        draw(context, key.in(each->first), missing);
        copyFrom(m_marked.framebuffer, key.in(each->first), missing);
    }
}

void TexelAtlas::draw(const PaintContext& context, const PageKey& key, TileMask tiles) {
    using enum TexelSource::Kind;
    std::shared_ptr<const Texture> own;
    if (m_source.kind == AllLayers)
        context.compositor.flatten(key, PagePart::of(tiles), m_flattened.framebuffer,
                                   Compositor::Output::Premultiplied);
    else
        own = context.compositor.layerPages().fetch(pageOf(m_source.images, key));
    const auto coverage = context.surface.coverage(key);
    context.gpu.use("tools/mark_gutter.frag", {m_source.kind >= WhiteByAlpha ? "ALPHA_AS_GREY" : ""})
        .set("sourcePage", own ? *own : m_flattened.texture)
        .set("surfaceCoverage", *coverage)
        .set("greyWithoutAlpha", static_cast<float>(m_source.kind == BlackByAlpha));
    m_marked.framebuffer.bind();
    context.gpu.draw(tiles);
}

void TexelAtlas::bind(const PaintContext& context, const Program& program, Channel channel) const {
    program.set("places", context.viewBuffers().places)
        .set("atlas", m_tiles.at(channel).texture)
        .set("atlasTable", m_table)
        .set("setRecords", m_setRecords)
        .set("steepness", usualSteepness);
}

void TexelAtlas::copyTo(const Texture& page, const PageKey& key, TileMask tiles) const {
    forEachSlot(tiles, [&](int slot) {
        m_tiles.at(key.canvas.channel)
            .framebuffer.copy({cornerOf(key, slot), ivec2(tileSide)}, page, areaOfSlot(slot).corner);
    });
}

void TexelAtlas::copyFrom(const Framebuffer& page, const PageKey& key, TileMask tiles) {
    forEachSlot(tiles, [&](int slot) {
        page.copy(areaOfSlot(slot), m_tiles.at(key.canvas.channel).texture, cornerOf(key, slot));
    });
}

std::vector<vec4> TexelAtlas::picture(const PaintContext& context, const ViewPatch& patch, Channel channel,
                                      bool crisp) const {
    constexpr float mostTexelsForOneSample = 1.5F;
    constexpr float unmixed = 1000;
    std::vector<vec4> pixels(patch.places().size());
    if (patch.empty())
        return pixels;
    const Target target(patch.area().size, Format::Rgba32F);
    const Program& program = context.gpu.use("tools/picture_of_texels.frag",
                                             {patch.texelsPerPixel() > mostTexelsForOneSample ? "FOUR_SAMPLES" : ""});
    bind(context, program, channel);
    program.set("patchCorner", vec2(patch.area().corner)).set("steepness", crisp ? unmixed : 1.0F);
    target.framebuffer.bind();
    context.gpu.draw();
    target.framebuffer.read({ivec2(0), patch.area().size}, pixels.data());
    return pixels;
}

} // namespace spolvero
