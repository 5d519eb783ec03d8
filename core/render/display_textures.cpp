#include "render/display_textures.h"

#include "bake/surface_pages.h"
#include "bake/tile_transfer.h"
#include "base/stopwatch.h"
#include "geometry/udim.h"

#include <algorithm>
#include <bit>

namespace spolvero {
namespace {

constexpr int largestDisplaySide = 8192;
constexpr size_t mostDisplayTexels = size_t{256} << 20;
/// In mip levels. Blending two box-filtered levels blurs more than a pixel needs.
constexpr float sharpening = 0.4F;
constexpr int mostHalvings = 4;
constexpr size_t pagesPerStep = 4;
constexpr int levelsOfPage = std::bit_width(unsigned{pageSide});

Format formatFor(Canvas canvas) {
    return canvas.channel == Channel::Height ? Format::Rgba16 : Format::Rgba8;
}

} // namespace

DisplayTextures::DisplayTextures(Gpu& gpu, Compositor& compositor, SceneSurface& surface, const Document& document,
                                 Compositor::Output output)
    : m_gpu(gpu), m_compositor(compositor), m_surface(surface), m_maps(surface.maps()), m_output(output) {
    std::map<Canvas, std::vector<Channel>> channels;
    for (const Canvas canvas : document.canvases()) {
        m_texelsPerChannel += static_cast<size_t>(m_maps.of(canvas).size().x) * m_maps.of(canvas).size().y;
        channels[canvas] = document.channelsOf(canvas.set);
    }
    for (const PageKey& page : m_maps.pages()) {
        for (const Channel channel : channels[page.canvas]) {
            const PageKey key = page.in(channel);
            if (compositor.base(key.canvas).size() != ivec2(1) || !contributionsTo(document, key).empty())
                addUndrawnAround(key);
        }
    }
}

/// Of a canvas too large to show whole.
int DisplayTextures::halvingsOf(Canvas canvas) const {
    const ivec2 size = m_maps.of(canvas).size();
    const size_t mostTexels = canvas.channel == Channel::BaseColour ? mostDisplayTexels : mostDisplayTexels / 4;
    int halvings = 0;
    while (halvings < mostHalvings && (std::max(size.x, size.y) >> halvings > largestDisplaySide ||
                                       m_texelsPerChannel >> 2 * halvings > mostTexels))
        ++halvings;
    return halvings;
}

void DisplayTextures::invalidate(const Document& before, const Document& after) {
    for (const auto& [key, tiles] : changedTiles(before, after, m_maps)) {
        m_backlog[key] |= tiles;
        addUndrawnAround(key);
    }
}

void DisplayTextures::invalidate(const PageKey& key, const PagePart& part) {
    if (!part.tiles)
        return;
    m_stroked[key].add(part);
    addUndrawnAround(key);
}

DisplayTextures::Display& DisplayTextures::displayOf(Canvas canvas) {
    if (const auto found = m_displays.find(canvas); found != m_displays.end())
        return found->second;
    const TexelMap& map = m_maps.of(canvas);
    const int halvings = halvingsOf(canvas);
    Display display{
        Texture::withLevels(map.pageCount() * pageSide >> halvings, formatFor(canvas), levelsOfPage - halvings)};
    display.usedShare = vec2(map.size()) / vec2(map.pageCount() * pageSide);
    for (int level = 0; level < levelsOfPage - halvings; ++level)
        display.levels.push_back(Framebuffer({&display.texture}, level));
    // A plain colour needs no drawing until paint comes near.
    const Image& base = m_compositor.base(canvas);
    for (const Framebuffer& level : display.levels)
        level.clear(base.size() == ivec2(1) ? vec4(vec3(base.pixel({0, 0})), 1) : vec4(0));
    return m_displays.emplace(canvas, std::move(display)).first->second;
}

/// Filtering reaches across a page's edge, so the pages around a changed one must hold their true colour too.
void DisplayTextures::addUndrawnAround(const PageKey& key) {
    for (const PageKey& near : m_maps.pagesAround(key)) {
        if (m_begun.insert(near).second)
            m_backlog[near] = allTiles;
    }
}

void DisplayTextures::update(const Stroke* stroke) {
    updateStroke(stroke);
    catchUp(stroke, std::numeric_limits<double>::infinity());
}

void DisplayTextures::updateStroke(const Stroke* stroke) {
    std::vector<PageKey> keys;
    keys.reserve(m_stroked.size());
    for (const auto& [key, part] : m_stroked)
        keys.push_back(key);
    forEachBatch(keys, [&](std::span<const PageKey> batch) {
        drawPages(batch, [&](const PageKey& key) { return m_stroked.at(key); }, stroke);
    });
    m_stroked.clear();
}

std::vector<PageKey> DisplayTextures::catchUp(const Stroke* stroke, double seconds) {
    std::vector<PageKey> drawn;
    for (const Stopwatch clock; hasBacklog() && (drawn.empty() || clock.seconds() < seconds);) {
        // On from the last, so that no page starves while a slider fills the backlog again and again.
        auto next = m_backlog.upper_bound(m_lastCaughtUp);
        next = next == m_backlog.end() ? m_backlog.begin() : next;
        const size_t first = drawn.size();
        for (; next != m_backlog.end() && drawn.size() < first + (seconds > 0 ? pagesPerStep : 1); ++next)
            drawn.push_back(m_lastCaughtUp = next->first);
        drawPages(
            std::span(drawn).subspan(first),
            [&](const PageKey& key) { return PagePart::of(m_backlog.extract(key).mapped()); }, stroke);
    }
    return drawn;
}

void DisplayTextures::updateLevels() {
    for (auto& [canvas, display] : m_displays)
        drawLevels(canvas, display);
    m_staleLevels.clear();
}

std::optional<DisplayTextures::Shown> DisplayTextures::find(Canvas canvas) const {
    const auto found = m_displays.find(canvas);
    if (found == m_displays.end())
        return std::nullopt;
    const Display& display = found->second;
    const vec2 used = vec2(display.texture.size()) * display.usedShare;
    return Shown{&display.texture, display.usedShare, 0.5F * std::log2(used.x * used.y) - sharpening};
}

void DisplayTextures::drawEach(const Program& program, const Document& document, Channel channel) const {
    for (const Canvas canvas : document.canvases()) {
        const std::optional<Shown> shown = find(canvas.in(channel));
        if (!shown)
            continue;
        program.set("display", *shown->texture)
            .set("textureSet", canvas.set)
            .set("udimSquare", document.sets[canvas.set].udim ? squareOfUdim(canvas.udim) : ivec2(-1))
            .set("displayFromUv", shown->displayFromUv)
            .set("levelOffset", shown->levelOffset);
        m_gpu.draw();
    }
}

void DisplayTextures::drawPages(std::span<const PageKey> keys, const std::function<PagePart(const PageKey&)>& partOf,
                                const Stroke* stroke) {
    m_surface.loadCoverage(keys);
    std::vector<std::tuple<PagePart, const Texture*, PagePlace>> drawn;
    for (const PageKey& key : keys) {
        const Format format = formatFor(key.canvas);
        const auto [entry, isNew] = m_fullSize.try_emplace({format, drawn.size() / PageAtlas::capacity}, format);
        PageAtlas& atlas = entry->second;
        if (isNew)
            atlas.texture.filterSmoothly();
        const auto& [part, texture, place] =
            drawn.emplace_back(partOf(key), &atlas.texture, atlas[drawn.size() % PageAtlas::capacity]);
        m_compositor.flatten(key, part, place, m_output, stroke);
    }
    // One wait for them all, since each wakes llvmpipe's threads.
    m_gpu.finish();
    for (size_t i = 0; i < keys.size(); ++i) {
        const auto& [part, atlas, place] = drawn[i];
        show(keys[i], part, *atlas, place);
    }
}

void DisplayTextures::show(const PageKey& key, const PagePart& part, const Texture& atlas, PagePlace fullSize) {
    const Display& display = displayOf(key.canvas);
    const int halvings = halvingsOf(key.canvas);
    m_staleLevels[key] |= part.tiles;
    if (halvings == 0) {
        // Copied, because llvmpipe visits every tile of a large framebuffer for each small draw to it.
        forEachSlot(part.tiles, [&](int slot) {
            const ivec2 first = glm::max(areaOfSlot(slot).corner, part.texels.low);
            const ivec2 last = glm::min(areaOfSlot(slot).corner + tileSide - 1, part.texels.high);
            fullSize.framebuffer->copy(fullSize.placed({first, last - first + 1}), display.texture,
                                       key.page() * pageSide + first);
        });
        return;
    }
    const Rectangle place{key.page() * pageSide >> halvings, ivec2(pageSide >> halvings)};
    m_gpu.use("view/reduce.frag")
        .set("finer", atlas)
        .set("factor", 1 << halvings)
        .set("offset", place.corner - (fullSize.corner >> halvings));
    display.levels.front().bind(place);
    const Scissor scissor({place.corner + (part.texels.low >> halvings), part.rectangle().size >> halvings});
    m_gpu.draw(part.tiles);
}

void DisplayTextures::drawLevels(Canvas canvas, Display& display) {
    const auto first = m_staleLevels.lower_bound({canvas, ivec2(0)});
    if (first == m_staleLevels.end() || first->first.canvas != canvas)
        return;
    m_gpu.use("view/reduce.frag", {"HALVE"}).set("finer", display.texture).set("factor", 2).set("offset", ivec2(0));
    const int count = static_cast<int>(display.levels.size());
    for (int level = 1; level < count; ++level) {
        display.texture.useLevels(level - 1, level - 1);
        const int side = pageSide >> (halvingsOf(canvas) + level);
        for (auto stale = first; stale != m_staleLevels.end() && stale->first.canvas == canvas; ++stale) {
            display.levels[level].bind({stale->first.page() * side, ivec2(side)});
            m_gpu.draw(side >= tilesPerPageSide ? stale->second : allTiles);
        }
    }
    display.texture.useLevels(0, count - 1);
}

} // namespace spolvero
