#include "render/view_rays.h"

#include "base/parallel.h"

namespace spolvero {
namespace {

constexpr int rayGridStep = 8;

/// Node (0, 0) lies at the frame's corner. The fourth channel says whether the lens has a ray there.
Texture rayGridOf(const Lens& lens) {
    const ivec2 nodes = lens.size() / rayGridStep + 3;
    std::vector<vec4> rays(static_cast<size_t>(nodes.x) * nodes.y);
    parallelFor(rays.size(), [&](size_t i) {
        const std::optional<dvec3> way = lens.unproject(dvec2(i % nodes.x, i / nodes.x) * double{rayGridStep});
        rays[i] = way ? vec4(*way, 1) : vec4(0);
    });
    Texture grid(nodes, Format::Rgba32F, rays.data());
    grid.filterSmoothly();
    return grid;
}

} // namespace

void ViewRays::follow(const Projector& projector) {
    m_projector = &projector;
    if (m_lens == projector.camera().lens)
        return;
    m_lens = projector.camera().lens;
    m_grid = m_lens->isRectilinear() || m_lens->isOrthographic() ? Texture() : rayGridOf(*m_lens);
}

Rectangle ViewRays::pixelsOf(const Box3& box) const {
    return pixelsAround(m_projector->frustum().boundsInFrame(box), size());
}

const Program& ViewRays::use(Gpu& gpu, std::string_view file, const Defines& defines) const {
    const Program& program = gpu.use(file, m_projector->defines() + Defines{m_grid ? "BENT_RAYS" : ""} + defines);
    m_projector->bind(program);
    if (m_grid) {
        return program.set("viewRays", m_grid)
            .set("rayGridFromPixel", vec4(1.0F / vec2(m_grid.size() * rayGridStep), 0.5F / vec2(m_grid.size())));
    }
    const AxisPixel axis(*m_lens);
    const glm::dmat3 pixelFromPlane(dvec3(axis.alongX, 0), dvec3(axis.alongY, 0), dvec3(axis.pixel, 1));
    return program.set("planeFromPixel", glm::mat3(glm::inverse(pixelFromPlane)));
}

Rectangle pixelsAround(const Box2& area, ivec2 size) {
    if (area.empty())
        return {};
    constexpr float margin = 4; // for filtering and smoothed outlines
    const ivec2 low = glm::clamp(area.low - margin, vec2(0), vec2(size));
    const ivec2 high = glm::clamp(area.high + margin, vec2(0), vec2(size));
    return {low, high - low};
}

} // namespace spolvero
