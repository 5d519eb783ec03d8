#pragma once

#include "paint/paint_source.h"
#include "tools/retouching.h"
#include "tools/texel_atlas.h"
#include "tools/view_patch.h"

namespace spolvero {

/// What the retouching brushes share: the texels that they read, and the pixels that they may read them through.
class SamplingSource : public PaintSource {
public:
    explicit SamplingSource(Sampled sampled) : m_sampled(sampled) {}

protected:
    Sampled sampled() const { return m_sampled; }
    TexelAtlas& atlas(const PaintContext& context, const Stroke& stroke);
    /// Loads the sheet at a point, within an area, and lets shaders read it: in place of the last one there or, with
    /// `adds`, along with it.
    ViewPatch openSheet(const PaintContext& context, const Stroke& stroke, const Box2& area, vec2 point, bool adds);
    /// Puts a program that includes tools/sampling.glsl in use, with the page of colours to draw on.
    const Program& use(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels, Channel channel,
                       const char* file, const char* variant = "");
    /// Gives tiles the colours that were read there, when the stroke first comes to them.
    void startFromTexels(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels);

private:
    Sampled m_sampled;
    std::unique_ptr<TexelAtlas> m_atlas;
    std::vector<uint8_t> m_kinds; // of the view's pixels
    Texture m_kindsTexture;
    std::map<PageKey, TileMask> m_started;
};

/// For a tool whose colours come from the very place that it paints, as the view shows it.
Brush onOneSheet(Brush brush);

inline Box2 grownBy(const Box2& box, float margin) {
    return {box.low - margin, box.high + margin};
}

} // namespace spolvero
