#pragma once

#include "paint/applicator.h"
#include "paint/view_cache.h"

namespace spolvero {

/// Gives a brush colours that vary, as a stencil or a clone does.
class PaintSource {
public:
    virtual ~PaintSource() = default;

    /// `brushInk` is what the brush would lay by itself.
    virtual Ink ink(Ink brushInk) const { return brushInk; }
    /// Comes before the brush paints an area of the view, which it has reached from `area.from`.
    virtual void prepare(const PaintContext& context, const Stroke& stroke, const Capsule& area) = 0;
    /// Draws the stroke's colours on texels in that area, in each channel of the ink.
    virtual void colour(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& reach) = 0;
};

} // namespace spolvero
