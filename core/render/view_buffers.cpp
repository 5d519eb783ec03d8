#include "render/view_buffers.h"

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

void ViewBuffers::resolve(Gpu& gpu, const GpuMesh& mesh, const Projector& view, float lineWidth) {
    const Lens& lens = *view.camera().lens;
    if (size() != lens.size()) {
        surfacePoints = Texture(lens.size(), Format::Rgba32Ui);
        places = Texture(lens.size(), Format::Rgba32F);
        lights = Texture(lens.size(), Format::Rgba8);
        colours = Texture(lens.size(), Format::Rgba8);
        framebuffer = Framebuffer({&surfacePoints, &places, &lights, &colours});
    }
    const bool bent = !lens.isRectilinear() && !lens.isOrthographic();
    const Texture rays = bent ? rayGridOf(lens) : Texture();
    const Program& program = gpu.use("view/resolve_view.frag", view.defines() + Defines{bent ? "BENT_RAYS" : ""});
    mesh.bind(program);
    view.bind(program);
    program.set("cornerLooks", mesh.cornerLooks()).set("lineWidth", lineWidth);
    if (bent) {
        program.set("viewRays", rays)
            .set("rayGridFromPixel", vec4(1.0F / vec2(rays.size() * rayGridStep), 0.5F / vec2(rays.size())));
    } else {
        const AxisPixel axis(lens);
        const glm::dmat3 pixelFromPlane(dvec3(axis.alongX, 0), dvec3(axis.alongY, 0), dvec3(axis.pixel, 1));
        program.set("planeFromPixel", glm::mat3(glm::inverse(pixelFromPlane)));
    }
    framebuffer.clear();
    const Box2 shown = view.frustum().boundsInFrame(mesh.bounds());
    if (shown.empty())
        return;
    const Scissor scissor(pixelsAround(shown, size()));
    gpu.draw();
}

std::optional<SurfaceHit> ViewBuffers::pick(const Document& document, ivec2 pixel) const {
    if (glm::clamp(pixel, ivec2(0), size() - 1) != pixel)
        return std::nullopt;
    SurfacePoint point{};
    framebuffer.read({pixel, ivec2(1)}, &point);
    if (point.triangleId == 0)
        return std::nullopt;
    vec4 place(0);
    framebuffer.read({pixel, ivec2(1)}, &place, 0, 1);
    glm::u8vec4 plain(0);
    framebuffer.read({pixel, ivec2(1)}, &plain, 0, 3);
    const Mesh& mesh = document.model->mesh;
    const uint32_t triangle = point.triangleId - 1;
    const double side = document.parts[mesh.partOf(triangle)].flipped ? -1 : 1;
    return SurfaceHit{point.position, mesh.faceNormal(triangle) * side, triangle, vec2(place), vec3(plain) / 255.0F};
}

Rectangle pixelsAround(const Box2& area, ivec2 size) {
    constexpr float margin = 4; // for filtering and smoothed outlines
    const ivec2 low = glm::clamp(area.low - margin, vec2(0), vec2(size));
    const ivec2 high = glm::clamp(area.high + margin, vec2(0), vec2(size));
    return {low, high - low};
}

} // namespace spolvero
