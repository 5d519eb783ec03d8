#include "bake/view_cache.h"

#include "bake/tile_transfer.h"

namespace spolvero {
namespace {

constexpr float largestTexelInView = 1024; // as in bake/view_place.glsl

/// What bake/locate_in_view.frag stores.
struct Place {
    uint16_t x, y, strength, size;
};

} // namespace

ViewCache::ViewCache(Gpu& gpu, const GpuMesh& mesh, const TexelMaps& maps, SurfacePages& surface, const Projector& view,
                     const std::optional<dvec4>& sectionPlane, const SurfaceRules& rules)
    : m_gpu(gpu), m_mesh(mesh), m_maps(maps), m_surface(surface), m_view(view),
      m_sectionPlane(sectionPlane.value_or(dvec4(0))), m_rules(rules) {
    for (const PageKey& key : maps.pages())
        m_pageBounds.push_back(view.frustum().boundsInFrame(maps.bounds(key)));
}

std::vector<ViewCache::Reach> ViewCache::under(const Box2& area) {
    std::vector<PageKey> near;
    for (size_t i = 0; i < m_pageBounds.size(); ++i) {
        if (m_pageBounds[i].overlaps(area))
            near.push_back(m_maps.pages()[i]);
    }
    std::vector<Reach> reaches;
    forEachBatch(near, [&](std::span<const PageKey> keys) {
        const std::vector<std::shared_ptr<Page>> pages = pagesFor(keys);
        locate(keys, pages, area);
        for (size_t i = 0; i < keys.size(); ++i) {
            for (const Sheet& sheet : *pages[i]) {
                // Texels that several sheets share can show anywhere.
                Reach reach{keys[i], {pages[i], &sheet.places.texture}, 0, pages[i]->size() > 1 ? 1e6F : 0};
                forEachSlot(tilesNear(sheet, area), [&](int slot) {
                    if (hasTexelsIn(sheet.tiles[slot], area)) {
                        reach.tiles |= 1 << slot;
                        reach.spread = std::max(reach.spread, 2 * sheet.tiles[slot].largestTexel);
                    }
                });
                if (reach.tiles)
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
        for (const SurfaceSheet& surface : *surfaces[next++]) {
            Sheet& sheet = page.emplace_back();
            const TileMask tiles = surface.tilesInReach(
                m_view.frustum(), m_rules.cullBackFaces && m_mesh.facesByWinding(keys[i].canvas.set));
            forEachSlot(tiles, [&](int slot) {
                sheet.tiles[slot].bounds = m_view.frustum().boundsInFrame(surface.tiles[slot].positions);
            });
            bytes += sizeof(Sheet) + (tiles ? texelsPerPage * sizeof(Place) : 0);
        }
        pages[i] = m_pages.insert(keys[i], std::move(page), bytes);
    }
    return pages;
}

void ViewCache::locate(std::span<const PageKey> keys, std::span<const std::shared_ptr<Page>> pages, const Box2& area) {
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
            const Program& program =
                m_gpu.use("bake/locate_in_view.frag", m_mesh.defines() + m_view.defines() + m_rules.defines());
            m_mesh.bind(program);
            m_view.bind(program);
            m_rules.bind(program);
            program.set("surfacePoints", (*surface)[index].points)
                .set("texelSize", 1.0F / vec2(m_maps.of(keys[i].canvas).size()))
                .set("sectionPlane", m_sectionPlane);
            sheet.places.framebuffer.bind();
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
        Box<ivec2> bounds;
        uint16_t largest = 0;
        for (const Place place : places) {
            if (place.strength == 0)
                continue;
            bounds.add(ivec2(place.x, place.y));
            largest = std::max(largest, place.size);
            tile.cells[place.y * cellsPerSide >> 16] |= uint64_t{1} << (place.x * cellsPerSide >> 16);
        }
        const vec2 scale = vec2(viewSize()) / 65535.0F;
        tile.bounds = bounds.empty() ? Box2() : Box2{vec2(bounds.low) * scale, vec2(bounds.high) * scale};
        tile.largestTexel = static_cast<float>(largest) * largestTexelInView / 65535;
    });
}

TileMask ViewCache::tilesNear(const Sheet& sheet, const Box2& area) {
    TileMask tiles = 0;
    for (int slot = 0; slot < tilesPerPage; ++slot)
        tiles |= sheet.tiles[slot].bounds.overlaps(area) << slot;
    return tiles;
}

bool ViewCache::hasTexelsIn(const TileInView& tile, const Box2& area) const {
    const auto cell = [&](vec2 at) {
        return ivec2(glm::clamp(at / vec2(viewSize()) * float{cellsPerSide}, 0.0F, cellsPerSide - 1.0F));
    };
    const ivec2 first = cell(area.low);
    const ivec2 last = cell(area.high);
    uint64_t columns = 0;
    for (int row = first.y; row <= last.y; ++row)
        columns |= tile.cells[row];
    return (columns & ((uint64_t{2} << last.x) - (uint64_t{1} << first.x))) != 0;
}

} // namespace spolvero
