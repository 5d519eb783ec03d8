#pragma once

#include "bake/brush.h"
#include "render/view.h"

namespace spolvero {

/// Shows a document from a view and paints on it. The window and the command line both work through one.
///
/// All that it holds on the GPU is a cache of the document, so after a lost context a new easel shows the same.
/// Every call, and destruction, needs the OpenGL context that was current at construction. Calls change GL state
/// freely, the bound framebuffer included, and throw Error when the GPU runs out of memory.
class Easel {
public:
    /// Throws Error when the context is older than OpenGL 4.1.
    Easel();
    ~Easel();

    /// Cheap: only what differs from the last document is made again. Cancels a stroke.
    void setDocument(const Document& document);
    /// Cheap when unchanged. Not during a stroke.
    void setView(const View& view);
    void setPhotoPreview(const std::optional<PhotoPreview>& preview);

    /// Draws the view over the whole of a framebuffer of `size` pixels, stretching it if the view is smaller.
    void draw(unsigned framebuffer, ivec2 size, const ViewStyle& style);
    /// What `draw` would show, at the view's size.
    Image snapshot(const ViewStyle& style);
    /// The surface at a position in view pixels.
    std::optional<SurfaceHit> pick(dvec2 pixel);

    void beginStroke(const Brush& brush, LayerId layer, StrokeTarget target = StrokeTarget::Pixels);
    void extendStroke(const StrokePoint& point);
    /// The document with the stroke so far, which goes on.
    Document documentWithStroke();
    /// The document with the stroke, which the easel now shows; or nothing if it changed no texel.
    std::optional<Document> endStroke();
    void cancelStroke();

    /// Composites what has changed, as the next frame would, and waits until the GPU has done all that was asked.
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace spolvero
