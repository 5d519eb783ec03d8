#pragma once

#include "bake/layer_pages.h"
#include "gpu/gpu.h"

namespace spolvero {

class Stroke;

/// What one layer adds to one page.
struct Contribution {
    LayerId layer;
    float opacity;
    SharedTilePage pixels;
    SharedTilePage mask;

    bool operator==(const Contribution&) const = default;
};

/// Of the visible layers that have pixels on the page, and of `alsoIfEmpty`; bottom first.
std::vector<Contribution> contributionsTo(const Document& document, const PageKey& key, LayerId alsoIfEmpty = 0);

/// Flattens a document's layers over its base, a page at a time.
class Compositor {
public:
    enum class Shows : uint8_t { Colour, Alpha };

    explicit Compositor(Gpu& gpu, Document document = {}, Shows shows = Shows::Colour)
        : m_gpu(gpu), m_document(std::move(document)), m_shows(shows) {}

    void setDocument(const Document& document);
    /// See `baseImage`.
    const Image& base(Canvas canvas);
    LayerPages& layerPages() { return m_layerPages; }

    struct Destination {
        const Framebuffer& framebuffer;
        /// Without it the result has straight alpha. With it, see DisplayTextures.
        const Texture* surfaceCoverage = nullptr;
    };

    void flatten(const PageKey& key, TileMask tiles, const Destination& destination, const Stroke* stroke = nullptr);

private:
    std::shared_ptr<const Texture> basePage(const PageKey& key);

    Gpu& m_gpu;
    Document m_document;
    Shows m_shows;
    std::map<Canvas, SharedImage> m_bases;
    PageCache<PageKey, Texture> m_basePages{megabytes(128)};
    LayerPages m_layerPages;
    std::array<Target, 2> m_between{Target(ivec2(pageSide), Format::Rgba32F), Target(ivec2(pageSide), Format::Rgba32F)};
};

} // namespace spolvero
