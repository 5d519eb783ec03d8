#include "image/tiling.h"

#include "base/parallel.h"

#include <vector>

namespace spolvero {
namespace {

/// Also for what is not a number, which becomes 0.
float unit(float value) {
    return value > 0 ? std::min(value, 1.0F) : 0;
}

template <class Sample>
SharedTile tileOf(const Image& image, ivec2 corner) {
    const ivec2 size = glm::min(image.size() - corner, tileSide);
    auto tile = std::make_shared<Tile>();
    bool shows = false;
    for (int y = 0; y < size.y; ++y) {
        const Sample* from = image.row<Sample>(corner.y + y) + 4 * corner.x;
        uint16_t* to = &tile->samples[Tile::firstSampleOf({0, y})];
        for (int x = 0; x < size.x; ++x, from += 4, to += 4) {
            const float alpha = unit(from[3] / fullSample<Sample>);
            for (int component = 0; component < 3; ++component)
                to[component] = toSample<uint16_t>(unit(from[component] / fullSample<Sample>) * alpha);
            to[3] = toSample<uint16_t>(alpha);
            shows |= to[3] > 0;
        }
    }
    return shows ? tile : nullptr;
}

template <class Sample>
void copyRow(const TiledImage& tiles, int y, Image& image) {
    Sample* to = image.row<Sample>(y);
    for (int first = 0; first < image.size().x; first += tileSide) {
        const SharedTile tile = tiles.tile(ivec2(first, y) / tileSide);
        for (int x = first; x < std::min(first + tileSide, image.size().x); ++x, to += 4) {
            const vec4 texel = tile ? tile->texel({x, y}) : vec4(0);
            for (int component = 0; component < 3; ++component)
                to[component] = toSample<Sample>(texel.a > 0 ? texel[component] / texel.a : 0);
            to[3] = toSample<Sample>(texel.a);
        }
    }
}

} // namespace

TiledImage tiled(const Image& image) {
    const ivec2 count = (image.size() + pageSide - 1) / pageSide;
    const auto placeOf = [&](size_t page) { return ivec2(page % count.x, page / count.x); };
    std::vector<TilePage> pages(static_cast<size_t>(count.x) * count.y);
    parallelFor(pages.size(), [&](size_t page) {
        for (int slot = 0; slot < tilesPerPage; ++slot) {
            const ivec2 corner = placeOf(page) * pageSide + tileOfSlot(slot) * tileSide;
            if (corner.x < image.size().x && corner.y < image.size().y)
                pages[page][slot] =
                    visitSampleType(image.type(), [&]<class Sample>(Sample) { return tileOf<Sample>(image, corner); });
        }
    });
    TiledImage tiles;
    for (size_t page = 0; page < pages.size(); ++page)
        tiles.setPage(placeOf(page), pages[page]);
    return tiles;
}

TiledImage plainTiles(ivec2 size, vec4 colour) {
    const SharedTile tile = tileOf<float>(Image::filled(ivec2(tileSide), SampleType::Float, colour), ivec2(0));
    TiledImage tiles;
    for (ivec2 page(0); page.y * pageSide < size.y; ++page.y) {
        for (page.x = 0; page.x * pageSide < size.x; ++page.x) {
            TilePage slots;
            for (int slot = 0; slot < tilesPerPage; ++slot)
                slots[slot] =
                    glm::all(glm::lessThan(page * pageSide + tileOfSlot(slot) * tileSide, size)) ? tile : nullptr;
            tiles.setPage(page, slots);
        }
    }
    return tiles;
}

Image untiled(const TiledImage& tiles, ivec2 size, SampleType type) {
    Image image(size, type);
    visitSampleType(type, [&]<class Sample>(Sample) {
        parallelFor(size.y, [&](size_t y) { copyRow<Sample>(tiles, static_cast<int>(y), image); });
    });
    return image;
}

} // namespace spolvero
