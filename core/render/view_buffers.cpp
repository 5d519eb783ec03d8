#include "render/view_buffers.h"

namespace spolvero {

void ViewBuffers::reset(ivec2 newSize) {
    if (size() != newSize) {
        surfacePoints = Texture(newSize, Format::Rgba32Ui);
        places = Texture(newSize, Format::Rgba32F);
        normals = Texture(newSize, Format::Rgba16);
        colours = Texture(newSize, Format::Rgba8);
        looks = Texture(newSize, Format::Depth32F);
        framebuffer = Framebuffer({&surfacePoints, &places, &normals, &colours, &looks});
    }
    framebuffer.clear();
}

void ViewBuffers::resolve(Gpu& gpu, const GpuMesh& mesh, const ViewRays& rays, const Box3& bounds, float lineWidth,
                          const Texture* ids) {
    reset(rays.size());
    const auto use = [&](std::string_view file) -> const Program& {
        const Program& program = rays.use(gpu, file);
        return ids ? program.set("faceIds", *ids) : program;
    };
    const Scissor scissor(rays.pixelsOf(bounds));
    {
        const Framebuffer marks({&looks});
        marks.bind();
        const DepthMarks setting(DepthMarks::Set);
        use("view/mark_surface.frag");
        gpu.draw();
    }
    framebuffer.bind();
    const DepthMarks obeying(DepthMarks::Obey);
    mesh.bind(use("view/resolve_view.frag").set("cornerLooks", mesh.cornerLooks()).set("lineWidth", lineWidth));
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

} // namespace spolvero
