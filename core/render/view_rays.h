#pragma once

#include "bake/projector.h"

namespace spolvero {

/// Finds each pixel of a view in its projector's faces, for view/rays.glsl.
class ViewRays {
public:
    /// The projector must outlive its use here.
    void follow(const Projector& projector);

    const Projector& projector() const { return *m_projector; }
    ivec2 size() const { return m_lens->size(); }
    /// The pixels on which anything in the box can show.
    Rectangle pixelsOf(const Box3& box) const;
    /// As `Gpu::use`, with the rays and the projector bound.
    const Program& use(Gpu& gpu, std::string_view file, const Defines& defines = {}) const;

private:
    const Projector* m_projector = nullptr;
    SharedLens m_lens;
    Texture m_grid; // for a lens that bends lines
};

/// The pixels of a view that a change within `area` can affect.
Rectangle pixelsAround(const Box2& area, ivec2 size);

} // namespace spolvero
