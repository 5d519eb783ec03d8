#pragma once

#include "document/document.h"

#include <QImage>

namespace spolvero {

/// Small pictures of layers and masks. Each is sampled when it is first drawn after a change, at a cost that does not
/// depend on the texture's size.
class LayerThumbnails {
public:
    /// Of the canvas with the most paint, or of a fill. Null for groups and adjustments.
    QImage content(const Document& document, const Layer& layer);
    /// Of the painted mask: white shows the layer.
    QImage mask(const Document& document, const Layer& layer);
    /// Lets go of the pixels of layers that have changed or gone.
    void follow(const Document& document);

private:
    struct Thumbnail {
        CanvasImages of;
        std::shared_ptr<const Fill> ofFill;
        QImage picture;
    };

    std::map<LayerId, Thumbnail> m_contents;
    std::map<LayerId, Thumbnail> m_masks;
};

} // namespace spolvero
