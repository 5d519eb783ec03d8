#include "paint/stroke.h"

#include "bake/tile_transfer.h"
#include "document/selection.h"

#include <algorithm>

namespace spolvero {
namespace {

const Target& made(Target& target) {
    if (!target.texture) {
        target = Target(ivec2(pageSide), Format::Rgba16);
        target.framebuffer.clear();
    }
    return target;
}

} // namespace

Stroke::Stroke(const Document& document, LayerId layer, StrokeTarget target, Ink ink)
    : m_layer(layer), m_target(target), m_ink(std::move(ink)), m_selection(document.selection),
      m_keepsAlpha(document.layer(layer)->alphaLocked && target == StrokeTarget::Pixels),
      m_mask(document.layer(layer)->maskSettings) {
    if (target == StrokeTarget::Mask)
        m_ink.values = {{Channel::BaseColour, m_ink.values[Channel::BaseColour]}};
    std::vector<Channel> inked;
    for (const auto& [channel, value] : m_ink.values)
        inked.push_back(channel);
    for (int set = 0; set < std::ssize(document.sets); ++set)
        m_shownIn.push_back(target == StrokeTarget::Pixels ? inked
                            : m_mask.enabled               ? document.channelsOf(set)
                                                           : std::vector<Channel>());
}

Stroke::Page& Stroke::pageToDraw(const PageKey& key, const PagePart& part) {
    Page& page = m_pages.try_emplace(key.inBaseColour(), Page{m_pages.size()}).first->second;
    if (page.index == m_coverage.size() * PageAtlas::capacity)
        m_coverage.push_back(emptyAtlas());
    page.touched |= part.tiles;
    m_changes[key.inBaseColour()].add(part);
    return page;
}

PageAtlas Stroke::emptyAtlas() const {
    PageAtlas atlas(m_coverageFormat);
    atlas.framebuffer.clear({0, 0, 0, 1});
    return atlas;
}

PagePlace Stroke::coverageOf(const Page& page) const {
    return m_coverage[page.index / PageAtlas::capacity][page.index % PageAtlas::capacity];
}

PagePlace Stroke::coverageToDraw(const PageKey& key, const PagePart& part) {
    return coverageOf(pageToDraw(key, part));
}

void Stroke::allowBuildingUp() {
    if (std::exchange(m_coverageFormat, Format::Rgba16) == Format::Rgba16)
        return;
    for (PageAtlas& atlas : m_coverage) {
        PageAtlas wider(m_coverageFormat);
        atlas.framebuffer.copy({ivec2(0), atlas.texture.size()}, wider.texture, ivec2(0));
        atlas = std::move(wider);
    }
}

const Target& Stroke::coloursToDraw(const PageKey& key, const PagePart& part) {
    return made(pageToDraw(key, part).colours[key.canvas.channel]);
}

void Stroke::clear() {
    m_coverage.clear();
    for (const auto& [key, page] : std::exchange(m_pages, {}))
        m_changes[key].add(PagePart::of(page.touched));
}

Stroke::Parts Stroke::takeChanges() {
    Parts parts;
    for (const auto& [key, part] : std::exchange(m_changes, {})) {
        for (const Channel channel : m_shownIn[key.canvas.set])
            parts.emplace_back(key.in(channel), part);
    }
    return parts;
}

bool Stroke::touches(const PageKey& key) const {
    return m_pages.contains(key.inBaseColour()) && std::ranges::contains(m_shownIn[key.canvas.set], key.canvas.channel);
}

Stroke::Inputs Stroke::inputsOn(const PageKey& key, LayerPages& layerPages) const {
    const Page& page = m_pages.at(key.inBaseColour());
    const Channel channel = m_target == StrokeTarget::Mask ? Channel::BaseColour : key.canvas.channel;
    const auto colours = page.colours.find(channel);
    return {this,
            &m_coverage[page.index / PageAtlas::capacity].texture,
            coverageOf(page).corner,
            colours == page.colours.end() ? nullptr : &colours->second.texture,
            m_selection ? layerPages.fetch(pageOf(m_selection->coverage, key.inBaseColour())) : nullptr,
            m_ink.values.at(channel)};
}

Defines Stroke::Inputs::defines() const {
    if (!stroke)
        return {};
    return {stroke->m_target == StrokeTarget::Mask ? "STROKE_ON_MASK" : "STROKE_ON_PIXELS",
            colours ? "STROKE_COLOURS" : "", selection ? "SELECTION" : "", stroke->m_keepsAlpha ? "KEEP_ALPHA" : ""};
}

void Stroke::Inputs::bind(const Program& program) const {
    if (!stroke)
        return;
    const Ink& ink = stroke->m_ink;
    program.set("strokePage", *coverage)
        .set("strokeCorner", vec2(coverageCorner / pageSide))
        .set("strokePaint", ink.erases ? vec4(0) : vec4(value, 1))
        .set("strokeOpacity", ink.opacity)
        .set("strokeReplaces", static_cast<float>(ink.erases || ink.replaces))
        .set("strokeShowsByAlpha", static_cast<float>(stroke->m_mask.inverted));
    if (colours)
        program.set("strokeColours", *colours);
    if (selection)
        program.set("selectionPage", *selection)
            .set("selectionInverted", static_cast<float>(stroke->m_selection->inverted));
}

bool Stroke::applyTo(Document& document, Gpu& gpu, LayerPages& layerPages) const {
    Layer* layer = document.layer(m_layer);
    if (!layer)
        return false;
    CanvasImages& images = m_target == StrokeTarget::Mask ? layer->mask : layer->pixels;
    std::vector<std::pair<PageKey, TileMask>> touched;
    for (const auto& [key, page] : m_pages) {
        for (const auto& [channel, value] : m_ink.values)
            touched.emplace_back(key.in(channel), page.touched);
    }
    const PageAtlas painted(Format::Rgba16);
    bool changed = false;
    for (size_t first = 0; first < touched.size(); first += PageAtlas::capacity) {
        const auto batch = std::span(touched).subspan(first, std::min(PageAtlas::capacity, touched.size() - first));
        for (size_t i = 0; i < batch.size(); ++i) {
            const auto texture = layerPages.fetch(pageOf(images, batch[i].first));
            const Inputs inputs = inputsOn(batch[i].first, layerPages);
            inputs.bind(gpu.use("paint/commit_stroke.frag", inputs.defines()).set("layerPage", *texture));
            painted[i].bind();
            gpu.draw(batch[i].second);
        }
        for (size_t i = 0; i < batch.size(); ++i) {
            const auto& [key, tiles] = batch[i];
            const SharedTilePage stored = pageOf(images, key);
            const TilePage before = stored ? *stored : TilePage();
            if (const TilePage after = readTiles(painted[i], tiles, before); after != before) {
                images[key.canvas].setPage(key.page(), after);
                layerPages.succeed(stored, pageOf(images, key), painted[i], tiles);
                changed = true;
            }
        }
    }
    std::erase_if(images, [](const auto& entry) { return entry.second.empty(); });
    return changed;
}

} // namespace spolvero
