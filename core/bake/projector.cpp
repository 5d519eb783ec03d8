#include "bake/projector.h"

#include "bake/lens_table.h"

namespace spolvero {

Defines SurfaceRules::defines() const {
    return {visibility == VisibilityTest::Depth ? "DEPTH_TEST" : visibility == VisibilityTest::Id ? "ID_TEST" : ""};
}

void SurfaceRules::bind(const Program& program) const {
    const auto nothingAt = static_cast<float>(std::max(std::cos(angleFade.end), 0.0));
    const auto everythingAt = static_cast<float>(std::cos(angleFade.start));
    program.set("angleFade", vec2(nothingAt, std::max(everythingAt, nothingAt + 1e-5F)))
        .set("cullBackFaces", int{cullBackFaces});
}

void Projector::aim(Gpu& gpu, const GpuMesh& mesh, const Frustum& frustum, const ProjectorOptions& options) {
    const Camera& camera = frustum.camera();
    loadLens(camera.lens, frustum.faces());
    m_frustum = frustum;
    m_faceFromWorld.clear();
    for (size_t face = 0; face < m_framebuffers.size(); ++face)
        m_faceFromWorld.emplace_back(frustum.faceFromWorld(face));
    const Box3& bounds = mesh.bounds();
    m_farDepth = 1.01F * (glm::distance(vec3(camera.pose.position), bounds.centre()) + glm::length(bounds.size()));

    const bool clipped = options.sectionPlane.has_value();
    const Program& program =
        gpu.use("bake/depth_id.frag", defines() + Defines{clipped ? "SECTION" : ""}, "bake/depth_id.vert");
    bind(program);
    program.set("sectionPlane", vec4(options.sectionPlane.value_or(dvec4(0))));
    for (size_t face = 0; face < m_framebuffers.size(); ++face) {
        m_framebuffers[face].clear();
        program.set("drawnFaceFromWorld", m_faceFromWorld[face]);
        mesh.draw(options.seesHiddenParts, clipped, [&](const Box3& box) { return frustum.faceMaySee(face, box); });
    }
}

void Projector::loadLens(const SharedLens& lens, const ProjectorFaces& faces) {
    const int count = static_cast<int>(faces.faceFromCamera.size());
    if (lens != camera().lens || faces != m_frustum.faces()) {
        const LensTable table = LensTable::sample(*lens, faces);
        m_lensPixels = Texture::array(ivec2(table.nodesPerSide), count, Format::Rg32F, table.pixels.data());
        m_lensSlopes = Texture::array(ivec2(table.nodesPerSide), count, Format::Rgba32F, table.slopes.data());
        m_lensNodeStep = table.step;
    }
    if (faces.size != m_ids.size() || count != std::ssize(m_framebuffers)) {
        m_framebuffers.clear();
        m_depths = Texture::array(faces.size, count, Format::Depth32F);
        m_ids = Texture::array(faces.size, count, Format::R32Ui);
        for (int face = 0; face < count; ++face)
            m_framebuffers.push_back(Framebuffer({&m_ids, &m_depths}, 0, face));
    }
}

std::vector<uint32_t> Projector::readIds(size_t face) const {
    std::vector<uint32_t> ids(static_cast<size_t>(m_ids.size().x) * m_ids.size().y);
    m_framebuffers[face].read({ivec2(0), m_ids.size()}, ids.data());
    return ids;
}

Defines Projector::defines() const {
    return {m_frustum.faces().isCube() ? "CUBE" : camera().lens->isOrthographic() ? "ORTHOGRAPHIC" : ""};
}

void Projector::bind(const Program& program) const {
    program.set("faceFromWorld[0]", m_faceFromWorld)
        .set("projectorPosition", vec3(camera().pose.position))
        .set("faceCorner", vec2(m_frustum.faces().corner))
        .set("faceScale", vec2(m_frustum.faces().scale))
        .set("faceSize", m_frustum.faces().size)
        .set("farDepth", m_farDepth)
        .set("faceDepths", m_depths)
        .set("faceIds", m_ids)
        .set("lensPixels", m_lensPixels)
        .set("lensSlopes", m_lensSlopes)
        .set("lensNodeStep", m_lensNodeStep)
        .set("frameSize", vec2(camera().lens->size()))
        .set("frameWraps", int{camera().lens->wrapsAround()})
        .set("thetaLimit", static_cast<float>(m_frustum.thetaLimit()));
}

} // namespace spolvero
