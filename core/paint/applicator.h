#pragma once

#include "paint/stroke.h"

#include <functional>

namespace spolvero {

class ArtworkTextures;
class Compositor;
class Projector;
class SceneSurface;
class ViewCaches;
struct ViewBuffers;

/// What a tool may use during a stroke. None of it changes until the stroke ends.
struct PaintContext {
    Gpu& gpu;
    const Document& document;
    Compositor& compositor;
    SceneSurface& surface; ///< As the view sees it: laid flat in the UV view, with the same triangles and texels.
    const Projector& view;
    std::optional<dvec4> sectionPlane;
    bool isUvView;
    ViewCaches& viewCaches;
    ArtworkTextures& artwork;
    /// What each pixel of the view shows.
    std::function<const ViewBuffers&()> viewBuffers;
};

/// A tool as the engine knows it: it turns the points of one stroke into coverage and colours.
class Applicator {
public:
    virtual ~Applicator() = default;

    virtual Ink ink() const = 0;
    /// Gives the pixels of the view in which the change can show.
    virtual Box2 extend(const PaintContext& context, Stroke& stroke, const StrokePoint& point) = 0;
    /// The same for what can only be done once the stroke is whole.
    virtual Box2 finish(const PaintContext&, Stroke&) { return {}; }
};

} // namespace spolvero
