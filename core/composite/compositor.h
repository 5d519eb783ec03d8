#pragma once

#include "bake/layer_pages.h"
#include "composite/backdrop_blur.h"
#include "composite/generated_pages.h"

namespace spolvero {

class Stroke;

/// Flattens a document's layers, a page at a time.
class Compositor {
public:
    enum class Over : uint8_t { Base, Nothing };
    enum class Output : uint8_t {
        Straight,
        Premultiplied,
        Display,      ///< See DisplayTextures.
        DisplayAlpha, ///< The same, with alpha as a grey.
    };

    /// The surface must follow the document, and outlive it.
    Compositor(Gpu& gpu, SceneSurface& surface, Document document = {}, Over over = Over::Base);

    void setDocument(const Document& document);
    /// The layer that is likely to change. What lies below it, and each run of Normal layers above it, is then kept
    /// flattened at 16 bits, so that a change costs the same under any number of layers. 0 keeps nothing.
    void setFocus(LayerId layer) { m_focus = layer; }
    /// See `baseImage`.
    const Image& base(Canvas canvas);
    LayerPages& layerPages() { return m_layerPages; }

    void flatten(const PageKey& key, const PagePart& part, PagePlace destination, Output output = Output::Straight,
                 const Stroke* stroke = nullptr);
    /// Flattens ahead of time what the focus keeps.
    void prepare(const PageKey& key);

private:
    struct Job {
        PageKey key;
        PagePart part;
        LayerId focus = 0;
        const Stroke* stroke = nullptr;
        PagePlace destination; ///< Default: a scratch page.
        Output output = Output::Straight;

        Job toScratch() const { return {key, part, focus, stroke}; }
    };

    struct Kept {
        std::vector<Contribution> of;
        Target picture{ivec2(pageSide), Format::Rgba16};
        TileMask drawn = 0;
    };

    /// A layer to lay, or a picture of some.
    struct Step {
        const Contribution* layer;
        PagePicture picture;
    };

    PagePicture bottom(const PageKey& key, Over over);
    PagePicture stack(const Job& job, Contributions layers, Over over);
    PagePicture layAll(const Job& job, PagePicture backdrop, Contributions layers);
    std::vector<Step> stepsFor(const Job& job, Contributions layers);
    PagePicture kept(const Job& job, Contributions layers, Over over);
    PagePicture lay(const Job& job, const PagePicture& backdrop, const Step& step);
    PagePicture backdropOf(LayerId layer, const PageKey& key);
    std::shared_ptr<const Texture> toneTable(const std::shared_ptr<const Adjustment>& adjustment);
    std::shared_ptr<Target> scratchPage();

    Gpu& m_gpu;
    SceneSurface& m_surface;
    Document m_document;
    Over m_over;
    LayerId m_focus = 0;
    std::map<Canvas, SharedImage> m_bases;
    PageCache<PageKey, Texture> m_basePages{megabytes(128)};
    LayerPages m_layerPages;
    GeneratedPages m_generated;
    BackdropBlur m_blur;
    PageCache<std::tuple<PageKey, LayerId, Over>, Kept> m_kept{megabytes(768)};
    PageCache<std::shared_ptr<const Adjustment>, Texture> m_toneTables{megabytes(4)};
    std::vector<std::shared_ptr<Target>> m_scratch;
};

} // namespace spolvero
