#include "shapes/blockers.h"

#include "document/shape.h"

#include <algorithm>

namespace spolvero {

void Blockers::aim(Gpu& gpu, Shapes shapes, const Photo& photo, const Frustum& frustum) {
    // A blocker is only ever a rough likeness, so its outline need not be as fine as the photo.
    constexpr int longestSide = 1024;
    std::vector<SharedShape> chosen;
    std::ranges::copy_if(shapes, std::back_inserter(chosen),
                         [&](const SharedShape& shape) { return std::ranges::contains(photo.blockers, shape->id); });
    if (chosen == m_drawn && frustum.camera() == m_frustum.camera() && frustum.faces() == m_frustum.faces())
        return;
    m_pass.drawDepths(gpu, chosen, frustum, longestSide);
    m_drawn = std::move(chosen);
    m_frustum = frustum;
}

void Blockers::bind(const Program& program) const {
    if (!m_pass.empty())
        program.set("blockerDepths", m_pass.depths());
}

} // namespace spolvero
