#pragma once

#include "render/scenery.h"

namespace spolvero {

/// The triangles that lie next behind see-through surfaces, in the faces of a view's projector.
class PeeledIds {
public:
    /// Behind the projector's own triangles or, with `front`, behind those. Says whether there are any.
    bool peel(const Scenery& scenery, const GpuMesh& mesh, const ViewRays& rays, const PeeledIds* front);
    const Texture& ids() const { return m_ids; }

private:
    Texture m_ids;
    Texture m_depths;
    std::vector<Framebuffer> m_framebuffers;
};

} // namespace spolvero
