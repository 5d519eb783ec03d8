#include "bake/stroke.h"

#include "bake/tile_transfer.h"

namespace spolvero {
namespace {

constexpr float smallestRadius = 0.25F;
constexpr float widestSoftening = 2; // as in bake/brush_segment.frag

} // namespace

Stroke::Change Stroke::extend(Gpu& gpu, ViewCache& view, const StrokePoint& point) {
    const float pressure = glm::clamp(point.pressure, 0.0F, 1.0F);
    const vec4 end(point.position,
                   std::max(m_brush.radius * (m_brush.pressureScalesRadius ? pressure : 1), smallestRadius),
                   m_brush.flow * (m_brush.pressureScalesFlow ? pressure : 1));
    const vec4 start = m_last.value_or(end);
    m_last = end;
    const Capsule area{start, end, std::max(start.z, end.z) + widestSoftening};

    const std::vector<ViewCache::Reach> reaches = view.under(area);
    const Program& program = gpu.use("bake/brush_segment.frag");
    program.set("viewSize", vec2(view.viewSize()))
        .set("segmentStart", start)
        .set("segmentEnd", end)
        .set("hardness", m_brush.hardness);
    const Blending blending(Blend::MaximumAndCoats);
    Change change;
    for (const ViewCache::Reach& under : reaches) {
        Page& page = m_pages[under.key];
        page.touched |= under.part.tiles;
        page.coverage.framebuffer.bind();
        program.set("viewPlaces", *under.places);
        const Scissor scissor(under.part.rectangle());
        gpu.draw(under.part.tiles);
        change.parts.emplace_back(under.key, under.part);
        change.inView.add(Box2{area.bounds().low - under.spread, area.bounds().high + under.spread});
    }
    return change;
}

std::vector<std::pair<PageKey, TileMask>> Stroke::touchedTiles() const {
    std::vector<std::pair<PageKey, TileMask>> tiles;
    tiles.reserve(m_pages.size());
    for (const auto& [key, page] : m_pages)
        tiles.emplace_back(key, page.touched);
    return tiles;
}

void Stroke::bind(const Program& program, const PageKey& key) const {
    const vec4 paint(m_target == StrokeTarget::Mask ? vec3(0) : m_brush.colour, 1);
    program.set("strokePage", m_pages.at(key).coverage.texture)
        .set("strokePaint", m_brush.erases ? vec4(0) : paint)
        .set("strokeOpacity", m_brush.opacity);
}

bool Stroke::applyTo(Document& document, Gpu& gpu, LayerPages& layerPages) const {
    Layer* layer = document.layer(m_layer);
    if (!layer)
        return false;
    CanvasImages& images = m_target == StrokeTarget::Mask ? layer->mask : layer->pixels;
    const Target painted(ivec2(pageSide), Format::Rgba16);
    bool changed = false;
    for (const auto& [key, page] : m_pages) {
        const SharedTilePage stored = pageOf(images, key);
        const auto texture = layerPages.fetch(stored);
        const Program& program = gpu.use("bake/commit_stroke.frag").set("layerPage", *texture);
        bind(program, key);
        painted.framebuffer.bind();
        gpu.draw(page.touched);
        const TilePage before = stored ? *stored : TilePage();
        if (const TilePage after = readTiles(painted.framebuffer, page.touched, before); after != before) {
            images[key.canvas].setPage(key.page(), after);
            changed = true;
        }
    }
    std::erase_if(images, [](const auto& entry) { return entry.second.empty(); });
    return changed;
}

} // namespace spolvero
