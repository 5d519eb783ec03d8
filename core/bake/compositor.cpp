#include "bake/compositor.h"

#include "bake/base_image.h"
#include "bake/stroke.h"

namespace spolvero {

std::vector<Contribution> contributionsTo(const Document& document, const PageKey& key, LayerId alsoIfEmpty) {
    std::vector<Contribution> contributions;
    for (const Layer& layer : document.layers) {
        SharedTilePage pixels = pageOf(layer.pixels, key);
        if (layer.visible && (pixels || layer.id == alsoIfEmpty))
            contributions.push_back({layer.id, layer.opacity, std::move(pixels), pageOf(layer.mask, key)});
    }
    return contributions;
}

void Compositor::setDocument(const Document& document) {
    if (document.model != m_document.model || document.sets != m_document.sets) {
        m_bases.clear();
        m_basePages.clear();
    }
    m_document = document;
}

const Image& Compositor::base(Canvas canvas) {
    SharedImage& image = m_bases[canvas];
    if (!image)
        image = baseImage(m_document, canvas);
    return *image;
}

std::shared_ptr<const Texture> Compositor::basePage(const PageKey& key) {
    const Image& image = base(key.canvas);
    if (image.size() == ivec2(1))
        return m_layerPages.fetch(nullptr);
    if (auto cached = m_basePages.find(key))
        return cached;
    const ivec2 corner = key.page() * pageSide;
    Texture texture = Texture::fromImage(image, {corner, glm::min(image.size() - corner, pageSide)});
    const size_t bytes = texture.byteCount();
    return m_basePages.insert(key, std::move(texture), bytes);
}

void Compositor::flatten(const PageKey& key, TileMask tiles, const Destination& destination, const Stroke* stroke) {
    const bool stroked = stroke && stroke->touches(key);
    std::vector<Contribution> contributions = contributionsTo(m_document, key, stroked ? stroke->layer() : 0);
    if (contributions.empty())
        contributions.push_back({});
    const std::shared_ptr<const Texture> bottom = basePage(key);
    const bool isPlain = base(key.canvas).size() == ivec2(1);
    const Texture* backdrop = bottom.get();
    for (size_t i = 0; i < contributions.size(); ++i) {
        const Contribution& layer = contributions[i];
        const bool isLast = i + 1 == contributions.size();
        const bool hasStroke = stroked && layer.layer == stroke->layer();
        const auto pixels = m_layerPages.fetch(layer.pixels);
        const auto mask = m_layerPages.fetch(layer.mask);
        const Program& program =
            m_gpu.use("bake/composite.frag", {layer.pixels ? "PIXELS" : "", layer.mask ? "MASK" : "",
                                              i == 0 && isPlain ? "PLAIN_BACKDROP" : "",
                                              isLast && m_shows == Shows::Alpha ? "ALPHA_AS_GREY" : "",
                                              isLast && destination.surfaceCoverage ? "FOR_DISPLAY" : "",
                                              !hasStroke                               ? ""
                                              : stroke->target() == StrokeTarget::Mask ? "STROKE_ON_MASK"
                                                                                       : "STROKE_ON_PIXELS"});
        program.set("backdropPage", *backdrop)
            .set("layerPage", *pixels)
            .set("maskPage", *mask)
            .set("layerOpacity", layer.opacity);
        if (isPlain)
            program.set("plainBackdrop", base(key.canvas).pixel({0, 0}));
        if (hasStroke)
            stroke->bind(program, key);
        if (destination.surfaceCoverage)
            program.set("surfaceCoverage", *destination.surfaceCoverage);
        (isLast ? destination.framebuffer : m_between[i % 2].framebuffer).bind();
        m_gpu.draw(tiles);
        backdrop = &m_between[i % 2].texture;
    }
}

} // namespace spolvero
