#include "bake/packed_pages.h"

#include "bake/tile_transfer.h"
#include "base/parallel.h"

#include <QThread>

namespace spolvero {
namespace {

size_t byteCountOf(const PackedPage& page) {
    size_t bytes = 0;
    for (const PackedSheet& sheet : page)
        bytes += sheet.byteCount();
    return bytes;
}

} // namespace

TileMask tilesInReach(const PackedSheet& sheet, const Frustum& frustum, bool cullBackFaces) {
    TileMask mask = 0;
    for (int slot = 0; slot < tilesPerPage; ++slot) {
        if (frustum.maySee(sheet.tiles[slot].positions) && (!cullBackFaces || frustum.mayFace(sheet.tiles[slot])))
            mask |= 1 << slot;
    }
    return mask;
}

PackedPages::PackedPages(const TexelMaps& maps) : m_maps(maps) {}

PackedPages::~PackedPages() {
    if (!m_ahead)
        return;
    m_ahead->requestInterruption();
    m_ahead->wait();
}

void PackedPages::workAhead() {
    if (m_ahead)
        return;
    m_ahead.reset(QThread::create([this] {
        size_t bytes = 0;
        for (const PageKey& key : m_maps.pages()) {
            if (QThread::currentThread()->isInterruptionRequested() || bytes > byteBudget / 2)
                return;
            try {
                bytes += find(key) ? 0 : byteCountOf(*make(key));
            } catch (const std::bad_alloc&) {
                return; // whoever needs the page reports it
            }
        }
    }));
    m_ahead->start(QThread::IdlePriority);
}

std::shared_ptr<const PackedPage> PackedPages::find(const PageKey& key) {
    const std::scoped_lock lock(m_cacheLock);
    return m_cache.find(key.inBaseColour());
}

std::shared_ptr<const PackedPage> PackedPages::make(const PageKey& key) {
    PackedPage page = m_maps.of(key.canvas).packedSheets(key.page());
    const size_t bytes = byteCountOf(page);
    const std::scoped_lock lock(m_cacheLock);
    if (auto madeMeanwhile = m_cache.find(key.inBaseColour()))
        return madeMeanwhile;
    return m_cache.insert(key.inBaseColour(), std::move(page), bytes);
}

std::vector<std::shared_ptr<const PackedPage>> PackedPages::fetch(std::span<const PageKey> keys) {
    std::vector<std::shared_ptr<const PackedPage>> pages;
    std::vector<size_t> missing;
    for (const PageKey& key : keys) {
        if (!pages.emplace_back(find(key)))
            missing.push_back(pages.size() - 1);
    }
    parallelFor(missing.size(), [&](size_t i) { pages[missing[i]] = make(keys[missing[i]]); });
    return pages;
}

void UnpackedSheet::unpack(const TexelMaps& maps, const PageKey& key, const PackedSheet& sheet, TileMask tiles) {
    if (!m_points)
        m_points = std::make_unique_for_overwrite<SurfacePoint[]>(texelsPerPage);
    m_tiles = tiles;
    size_t next = 0;
    forEachSlot(tiles, [&](int slot) {
        maps.of(key.canvas).unpack(key.page(), sheet, slot, &m_points[next++ * tileSide * tileSide], tileSide);
    });
}

void UnpackedSheet::upload() {
    if (!m_texture)
        m_texture = Texture(ivec2(pageSide), Format::Rgba32Ui);
    size_t next = 0;
    forEachSlot(m_tiles,
                [&](int slot) { m_texture.upload(areaOfSlot(slot), &m_points[next++ * tileSide * tileSide]); });
}

} // namespace spolvero
