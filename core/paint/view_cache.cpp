#include "paint/view_cache.h"

#include "bake/tile_transfer.h"

namespace spolvero {
namespace {

constexpr float largestTexelInView = 1024; // as in paint/view_place.glsl

/// What paint/locate_in_view.frag stores.
struct Place {
    uint16_t x, y, strength, size;
};

/// Filtering shows a tile's texels a little beyond it.
Box2 withMargin(const Box2& bounds) {
    if (bounds.empty())
        return bounds;
    const float margin = 2 + glm::length(bounds.size()) / 8;
    return {bounds.low - margin, bounds.high + margin};
}

} // namespace

ViewCache::ViewCache(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, PackedPages& surface, const Projector& view,
                     const std::optional<dvec4>& sectionPlane, const SurfaceRules& rules, const Options& options)
    : m_gpu(gpu), m_mesh(mesh), m_maps(maps), m_surface(surface), m_view(view),
      m_sectionPlane(sectionPlane.value_or(dvec4(0))), m_rules(rules), m_options(options) {
    for (const PageKey& key : maps.pages())
        m_pageBounds.push_back(view.frustum().boundsInFrame(maps.bounds(key)));
    surface.workAhead();
}

std::vector<ViewCache::Reach> ViewCache::under(const Capsule& area) {
    std::vector<PageKey> near;
    for (size_t i = 0; i < m_pageBounds.size(); ++i) {
        if (area.touches(m_pageBounds[i]))
            near.push_back(m_maps.pages()[i]);
    }
    std::vector<Reach> reaches;
    forEachBatch(near, [&](std::span<const PageKey> keys) {
        const std::vector<std::shared_ptr<Page>> pages = pagesFor(keys);
        locate(keys, pages, area);
        for (size_t i = 0; i < keys.size(); ++i) {
            for (const Sheet& sheet : *pages[i]) {
                // Texels that several sheets share can show anywhere.
                Reach reach{keys[i], {pages[i], &sheet.places.texture}, {}, pages[i]->size() > 1 ? 1e6F : 0};
                forEachSlot(tilesNear(sheet, area), [&](int slot) {
                    if (const Box<ivec2> texels = texelsNear(sheet.tiles[slot], slot, area); !texels.empty()) {
                        reach.part.add({static_cast<TileMask>(1 << slot), texels});
                        reach.spread = std::max(reach.spread, 2 * sheet.tiles[slot].largestTexel);
                        reach.showsIn.add(sheet.tiles[slot].shownAt);
                    }
                });
                if (!reach.part.tiles)
                    continue;
                if (!m_options.shownIn || pages[i]->size() > 1)
                    reach.showsIn = {area.bounds().low - reach.spread, area.bounds().high + reach.spread};
                reaches.push_back(std::move(reach));
            }
        }
    });
    return reaches;
}

std::vector<std::shared_ptr<ViewCache::Page>> ViewCache::pagesFor(std::span<const PageKey> keys) {
    std::vector<std::shared_ptr<Page>> pages;
    std::vector<PageKey> missing;
    for (const PageKey& key : keys) {
        if (!pages.emplace_back(m_pages.find(key)))
            missing.push_back(key);
    }
    const auto surfaces = m_surface.fetch(missing);
    for (size_t i = 0, next = 0; i < keys.size(); ++i) {
        if (pages[i])
            continue;
        Page page;
        size_t bytes = 0;
        for (const PackedSheet& surface : *surfaces[next++]) {
            Sheet& sheet = page.emplace_back();
            const TileMask tiles =
                tilesInReach(surface, m_view.frustum(),
                             !seesThrough() && m_rules.cullBackFaces && m_mesh.facesByWinding(keys[i].canvas.set));
            forEachSlot(tiles, [&](int slot) {
                sheet.tiles[slot].bounds = m_view.frustum().boundsInFrame(surface.tiles[slot].positions);
                if (m_options.shownIn)
                    sheet.tiles[slot].shownAt =
                        withMargin(m_options.shownIn->boundsInFrame(surface.tiles[slot].positions));
            });
            bytes += sizeof(Sheet) + (tiles ? texelsPerPage * sizeof(Place) : 0);
        }
        pages[i] = m_pages.insert(keys[i], std::move(page), bytes);
    }
    return pages;
}

void ViewCache::locate(std::span<const PageKey> keys, std::span<const std::shared_ptr<Page>> pages,
                       const Capsule& area) {
    std::vector<std::pair<Sheet*, TileMask>> drawn;
    for (size_t i = 0; i < keys.size(); ++i) {
        for (size_t index = 0; index < pages[i]->size(); ++index) {
            Sheet& sheet = (*pages[i])[index];
            const TileMask tiles = tilesNear(sheet, area) & ~sheet.located;
            if (!tiles)
                continue;
            if (!sheet.places.texture) {
                sheet.places = Target(ivec2(pageSide), Format::Rgba16);
                sheet.places.framebuffer.clear();
            }
            const auto surface = m_surface.fetch(keys.subspan(i, 1)).front();
            UnpackedSheet& unpacked = m_unpacked[drawn.size() % m_unpacked.size()];
            unpacked.unpack(m_maps, keys[i], (*surface)[index], tiles);
            unpacked.upload();
            const Texture& points = unpacked.points();
            const Framebuffer marked({&sheet.places.texture, &m_marks});
            marked.bind();
            if (!seesThrough()) {
                m_view.bind(m_gpu.use("bake/mark_in_sight.frag", m_view.defines()).set("surfacePoints", points));
                const DepthMarks marking(DepthMarks::Set);
                m_gpu.draw(tiles);
            }
            const Program& program =
                m_gpu.use("paint/locate_in_view.frag", m_mesh.defines() + m_view.defines() + m_rules.defines() +
                                                           Defines{seesThrough() ? "SEE_THROUGH" : ""});
            m_mesh.bind(program);
            m_view.bind(program);
            m_rules.bind(program);
            program.set("surfacePoints", points)
                .set("texelSize", 1.0F / vec2(m_maps.of(keys[i].canvas).size()))
                .set("sectionPlane", m_sectionPlane);
            const DepthMarks marks(seesThrough() ? DepthMarks::Ignore : DepthMarks::Obey);
            m_gpu.draw(tiles);
            drawn.emplace_back(&sheet, tiles);
        }
    }
    for (const auto& [sheet, tiles] : drawn)
        measure(*sheet, tiles);
}

void ViewCache::measure(Sheet& sheet, TileMask tiles) const {
    sheet.located |= tiles;
    forEachSlot(tiles, [&](int slot) {
        std::array<Place, tileSide * tileSide> places;
        sheet.places.framebuffer.read(areaOfSlot(slot), places.data());
        TileInView& tile = sheet.tiles[slot];
        std::array<Box<ivec2>, blocksPerSide * blocksPerSide> blocks;
        uint16_t largest = 0;
        for (size_t i = 0; i < places.size(); ++i) {
            if (places[i].strength == 0)
                continue;
            blocks[i / tileSide / blockSide * blocksPerSide + i % tileSide / blockSide].add(
                ivec2(places[i].x, places[i].y));
            largest = std::max(largest, places[i].size);
        }
        const vec2 scale = vec2(viewSize()) / 65535.0F;
        tile.bounds = {};
        for (size_t block = 0; block < blocks.size(); ++block) {
            if (!blocks[block].empty())
                tile.bounds.add(
                    tile.blocks[block] = {vec2(blocks[block].low) * scale, vec2(blocks[block].high) * scale});
        }
        tile.largestTexel = static_cast<float>(largest) * largestTexelInView / 65535;
    });
}

TileMask ViewCache::tilesNear(const Sheet& sheet, const Capsule& area) {
    TileMask tiles = 0;
    for (int slot = 0; slot < tilesPerPage; ++slot)
        tiles |= area.touches(sheet.tiles[slot].bounds) << slot;
    return tiles;
}

Box<ivec2> ViewCache::texelsNear(const TileInView& tile, int slot, const Capsule& area) {
    Box<ivec2> texels;
    for (int block = 0; block < std::ssize(tile.blocks); ++block) {
        const ivec2 corner =
            tileOfSlot(slot) * tileSide + ivec2(block % blocksPerSide, block / blocksPerSide) * blockSide;
        if (area.touches(tile.blocks[block]))
            texels.add(Box<ivec2>{corner, corner + blockSide - 1});
    }
    return texels;
}

} // namespace spolvero
