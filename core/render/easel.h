#pragma once

#include "paint/stroke_point.h"
#include "render/view.h"

#include <functional>

namespace spolvero {

class Applicator;
struct Brush;
struct PaintContext;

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
    /// The layer that is likely to change next: see `Compositor::setFocus`.
    void setActiveLayer(LayerId layer);
    /// Cheap when unchanged. The last 3D view and the last UV view are both kept, so going between them is cheap too.
    /// The view of a stroke must not change until it ends.
    void setView(const View& view);
    void setPhotoPreview(const std::optional<PhotoPreview>& preview);

    /// Brings the view's picture up to date in `frame`, which is given the view's size, and says which pixels changed
    /// since the last call; the bounds are inclusive. Pixels are bytes of blue, green, red and one to ignore.
    /// After a large change it composites for only about `seconds`, and the picture is not yet complete.
    Box<ivec2> refresh(Image& frame, const ViewStyle& style, double seconds = std::numeric_limits<double>::infinity());
    bool isComplete() const;
    /// The view's picture.
    Image snapshot(const ViewStyle& style);
    /// The surface at a position in view pixels.
    std::optional<SurfaceHit> pick(dvec2 pixel);

    void beginStroke(const Brush& brush, LayerId layer, StrokeTarget target = StrokeTarget::Pixels);
    void beginStroke(std::shared_ptr<Applicator> applicator, LayerId layer, StrokeTarget target = StrokeTarget::Pixels);
    void extendStroke(const StrokePoint& point);
    /// The document with the stroke so far, which goes on.
    Document documentWithStroke();
    /// The document with the stroke, which the easel now shows; or nothing if it changed no texel.
    std::optional<Document> endStroke();
    void cancelStroke();

    /// Lends what a stroke in this view would use, for work that is no stroke, such as selecting.
    void use(const std::function<void(const PaintContext&)>& work);
    /// Does a little of what the next stroke would have to, around a view pixel first, and says whether any is left.
    bool prepareForPainting(vec2 near = vec2(0));

    /// Composites what a stroke has changed, as the next frame would, and waits until the GPU has done all that was
    /// asked.
    void finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace spolvero
