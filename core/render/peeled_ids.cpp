#include "render/peeled_ids.h"

#include <epoxy/gl.h>

namespace spolvero {
namespace {

bool drawsAnyPixel(const std::function<void()>& draw) {
    GLuint name = 0;
    glGenQueries(1, &name);
    const Handle query(name, [](GLuint made) { glDeleteQueries(1, &made); });
    glBeginQuery(GL_ANY_SAMPLES_PASSED, name);
    draw();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    GLuint any = 0;
    glGetQueryObjectuiv(name, GL_QUERY_RESULT, &any);
    return any != 0;
}

} // namespace

bool PeeledIds::peel(const Scenery& scenery, const GpuMesh& mesh, const ViewRays& rays, const PeeledIds* front) {
    const Projector& view = rays.projector();
    const Frustum& frustum = view.frustum();
    const Box2 area = frustum.boundsInFrame(scenery.looks().seeThroughBounds());
    if (area.empty())
        return false;
    const ProjectorFaces& faces = frustum.faces();
    const int count = static_cast<int>(faces.faceFromCamera.size());
    if (faces.size != m_ids.size() || count != std::ssize(m_framebuffers)) {
        m_framebuffers.clear();
        m_depths = Texture::array(faces.size, count, Format::Depth32F);
        m_ids = Texture::array(faces.size, count, Format::R32Ui);
        for (int face = 0; face < count; ++face)
            m_framebuffers.push_back(Framebuffer({&m_ids, &m_depths}, 0, face));
    }

    const std::optional<dvec4>& section = scenery.sectionPlane();
    const Program& program = scenery.bench().gpu.use(
        "view/peel.frag", view.defines() + Defines{section ? "SECTION" : ""}, "bake/depth_id.vert");
    view.bind(program);
    mesh.bind(program);
    scenery.looks().bind(program);
    program.set("sectionPlane", vec4(section.value_or(dvec4(0))));
    if (front)
        program.set("faceIds", front->m_ids).set("faceDepths", front->m_depths);
    // Only then are the face's pixels the view's own, give or take the margin.
    const bool isPlain = view.camera().lens->isRectilinear() && std::abs(faces.pixelsPerLensPixel - 1) < 1e-4;
    return drawsAnyPixel([&] {
        for (int face = 0; face < count; ++face) {
            m_framebuffers[face].clear();
            const Scissor scissor(isPlain ? pixelsAround(area, faces.size) : Rectangle{ivec2(0), faces.size});
            program.set("drawnFaceFromWorld", glm::mat3(frustum.faceFromWorld(face))).set("face", face);
            mesh.draw(false, section.has_value(), [&](const Box3& box) {
                return frustum.faceMaySee(face, box) && frustum.boundsInFrame(box).overlaps(area);
            });
        }
    });
}

} // namespace spolvero
