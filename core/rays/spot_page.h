#pragma once

#include "base/progress.h"
#include "document/document.h"
#include "geometry/texel_map.h"
#include "rays/surface_spot.h"

#include <mutex>

namespace spolvero {

/// The surface under each texel of a page, row by row. Where UVs overlap, the first that lies there.
struct SpotPage {
    Canvas canvas;
    ivec2 canvasSize;
    ivec2 page;
    std::vector<SurfaceSpot> spots;
    /// For work on one page that may take long.
    std::function<void()> throwIfCancelled;

    /// How far a step of one texel to the right, and one down, goes on a triangle.
    glm::mat2x3 stepsOn(const Mesh& mesh, uint32_t triangle) const;
};

/// Visits the canvases' pages that have surface, on all cores.
void forEachSpotPage(const Document& document, const std::vector<Canvas>& canvases, const Progress& progress,
                     const std::function<void(const SpotPage&)>& visit);

/// A page of a layer in the making. It gets only the tiles that hold something.
class PageTiles {
public:
    /// Takes a texel's index in the page, and a premultiplied colour.
    void set(int texel, vec4 colour);
    TilePage finished() const;

private:
    std::array<std::shared_ptr<Tile>, tilesPerPage> m_tiles;
};

/// Gathers pages from several threads.
class PageCollector {
public:
    void add(const SpotPage& page, Channel channel, const PageTiles& tiles);
    CanvasImages take() { return std::move(m_images); }

private:
    std::mutex m_mutex;
    CanvasImages m_images;
};

} // namespace spolvero
