#include "render/display_textures.h"

#include "bake/surface_pages.h"
#include "bake/tile_transfer.h"
#include "base/parallel.h"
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
constexpr int levelsOfPage = std::bit_width(unsigned{pageSide});

TileMask differingTiles(const SharedTilePage& first, const SharedTilePage& second) {
    TileMask tiles = 0;
    for (int slot = 0; first != second && slot < tilesPerPage; ++slot)
        tiles |= ((first ? (*first)[slot].get() : nullptr) != (second ? (*second)[slot].get() : nullptr)) << slot;
    return tiles;
}

TileMask differingTiles(const std::vector<Contribution>& first, const std::vector<Contribution>& second) {
    TileMask tiles = 0;
    for (size_t i = 0; i < std::max(first.size(), second.size()); ++i) {
        const Contribution a = i < first.size() ? first[i] : Contribution();
        const Contribution b = i < second.size() ? second[i] : Contribution();
        tiles |= a.opacity == b.opacity ? differingTiles(a.pixels, b.pixels) | differingTiles(a.mask, b.mask)
                                        : differingTiles(a.pixels, nullptr) | differingTiles(nullptr, b.pixels);
    }
    return tiles;
}

} // namespace

DisplayTextures::DisplayTextures(Gpu& gpu, Compositor& compositor, const TexelMaps& maps, const Document& document)
    : m_gpu(gpu), m_compositor(compositor), m_maps(maps) {
    size_t texels = 0;
    for (const Canvas canvas : document.canvases())
        texels += static_cast<size_t>(maps.of(canvas).size().x) * maps.of(canvas).size().y;
    for (const Canvas canvas : document.canvases()) {
        const int side = std::max(maps.of(canvas).size().x, maps.of(canvas).size().y);
        int& halvings = m_halvings[canvas];
        while (halvings < mostHalvings &&
               (side >> halvings > largestDisplaySide || texels >> 2 * halvings > mostDisplayTexels))
            ++halvings;
    }
    for (const PageKey& key : maps.pages()) {
        if (compositor.base(key.canvas).size() != ivec2(1) || !contributionsTo(document, key).empty())
            invalidate(key, PagePart::of(allTiles));
    }
    m_fullSize.texture.filterSmoothly();
}

void DisplayTextures::invalidate(const Document& before, const Document& after) {
    for (const PageKey& key : m_maps.pages())
        invalidate(key, PagePart::of(differingTiles(contributionsTo(before, key), contributionsTo(after, key))));
}

void DisplayTextures::invalidate(const PageKey& key, const PagePart& part) {
    if (part.tiles)
        m_stale[key].add(part);
}

DisplayTextures::Display& DisplayTextures::displayOf(Canvas canvas) {
    if (const auto found = m_displays.find(canvas); found != m_displays.end())
        return found->second;
    const TexelMap& map = m_maps.of(canvas);
    const int halvings = m_halvings.at(canvas);
    Display display{
        Texture::withLevels(map.pageCount() * pageSide >> halvings, Format::Rgba8, levelsOfPage - halvings)};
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
void DisplayTextures::addUndrawnNeighbours() {
    for (const auto& [key, tiles] : std::map(m_stale)) {
        const TexelMap& map = m_maps.of(key.canvas);
        const ivec2 first = glm::max(key.page() - 1, 0);
        const ivec2 last = glm::min(key.page() + 1, map.pageCount() - 1);
        Display& display = displayOf(key.canvas);
        for (ivec2 page = first; page.y <= last.y; ++page.y) {
            for (page.x = first.x; page.x <= last.x; ++page.x) {
                if (!map.bounds(page).empty() && display.drawn.insert({key.canvas, page}).second)
                    invalidate({key.canvas, page}, PagePart::of(allTiles));
            }
        }
    }
}

void DisplayTextures::update(const Stroke* stroke) {
    addUndrawnNeighbours();
    std::vector<PageKey> keys;
    for (const auto& [key, tiles] : m_stale)
        keys.push_back(key);
    forEachBatch(keys, [&](std::span<const PageKey> batch) {
        loadCoverage(batch);
        for (const PageKey& key : batch)
            drawPage(key, m_stale.at(key), stroke);
    });
    m_stale.clear();
}

void DisplayTextures::updateLevels() {
    for (auto& [canvas, display] : m_displays)
        drawLevels(canvas, display);
    m_staleLevels.clear();
}

void DisplayTextures::drawEach(const Program& program, const Document& document) const {
    for (const auto& [canvas, display] : m_displays) {
        const vec2 used = vec2(display.texture.size()) * display.usedShare;
        program.set("display", display.texture)
            .set("textureSet", canvas.set)
            .set("udimSquare", document.sets[canvas.set].udim ? squareOfUdim(canvas.udim) : ivec2(-1))
            .set("displayFromUv", display.usedShare)
            .set("levelOffset", 0.5F * std::log2(used.x * used.y) - sharpening);
        m_gpu.draw();
    }
}

void DisplayTextures::loadCoverage(std::span<const PageKey> keys) {
    std::vector<PageKey> missing;
    std::ranges::copy_if(keys, std::back_inserter(missing), [&](const PageKey& key) { return !m_coverage.find(key); });
    std::vector<std::vector<uint8_t>> covered(missing.size());
    parallelFor(missing.size(),
                [&](size_t i) { covered[i] = m_maps.of(missing[i].canvas).coverage(missing[i].page()); });
    for (size_t i = 0; i < missing.size(); ++i)
        m_coverage.insert(missing[i], Texture(ivec2(pageSide), Format::R8, covered[i].data()), texelsPerPage);
}

void DisplayTextures::drawPage(const PageKey& key, const PagePart& part, const Stroke* stroke) {
    const Display& display = displayOf(key.canvas);
    const std::shared_ptr<const Texture> coverage = m_coverage.find(key);
    const int halvings = m_halvings.at(key.canvas);
    m_staleLevels[key] |= part.tiles;
    {
        const Scissor scissor(part.rectangle());
        m_compositor.flatten(key, part.tiles, {m_fullSize.framebuffer, coverage.get()}, stroke);
    }
    if (halvings == 0) {
        // Copied, because llvmpipe visits every tile of a large framebuffer for each small draw to it.
        forEachSlot(part.tiles, [&](int slot) {
            const ivec2 first = glm::max(areaOfSlot(slot).corner, part.texels.low);
            const ivec2 last = glm::min(areaOfSlot(slot).corner + tileSide - 1, part.texels.high);
            m_fullSize.framebuffer.copy({first, last - first + 1}, display.texture, key.page() * pageSide + first);
        });
        return;
    }
    const Rectangle place{key.page() * pageSide >> halvings, ivec2(pageSide >> halvings)};
    m_gpu.use("view/reduce.frag")
        .set("finer", m_fullSize.texture)
        .set("factor", 1 << halvings)
        .set("offset", place.corner);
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
        const int side = pageSide >> (m_halvings.at(canvas) + level);
        for (auto stale = first; stale != m_staleLevels.end() && stale->first.canvas == canvas; ++stale) {
            display.levels[level].bind({stale->first.page() * side, ivec2(side)});
            m_gpu.draw(side >= tilesPerPageSide ? stale->second : allTiles);
        }
    }
    display.texture.useLevels(0, count - 1);
}

} // namespace spolvero
