#include "bake/projector.h"

#include "bake/lens_table.h"

#include <algorithm>

namespace spolvero {
namespace {

std::array<dvec3, 8> cornersOf(const Box3& box) {
    std::array<dvec3, 8> corners{};
    for (int i = 0; i < 8; ++i)
        corners[i] = glm::mix(box.low, box.high, glm::bvec3(i & 1, i & 2, i & 4));
    return corners;
}

} // namespace

Defines SurfaceRules::defines() const {
    return {visibility == VisibilityTest::Depth ? "DEPTH_TEST" : visibility == VisibilityTest::Id ? "ID_TEST" : ""};
}

void SurfaceRules::bind(const Program& program) const {
    const auto nothingAt = static_cast<float>(std::max(std::cos(angleFade.end), 0.0));
    const auto everythingAt = static_cast<float>(std::cos(angleFade.start));
    program.set("angleFade", vec2(nothingAt, std::max(everythingAt, nothingAt + 1e-5F)))
        .set("cullBackFaces", int{cullBackFaces});
}

void Projector::aim(Gpu& gpu, const GpuMesh& mesh, const Camera& camera, const ProjectorOptions& options) {
    const Lens& lens = *camera.lens;
    m_thetaLimit = lens.isOrthographic() ? std::numbers::pi : std::min(lens.thetaLimit(), options.maxTheta);
    loadLens(camera.lens, ProjectorFaces::fit(lens, m_thetaLimit, options.longestSide));
    m_camera.pose = camera.pose;
    m_faceFromWorld.clear();
    for (const glm::dmat3& faceFromCamera : m_faces.faceFromCamera)
        m_faceFromWorld.emplace_back(faceFromCamera * camera.pose.cameraFromWorld);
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
        mesh.draw(options.seesHiddenParts, clipped, [&](const Box3& box) { return faceMaySee(face, box); });
    }
}

void Projector::loadLens(const SharedLens& lens, const ProjectorFaces& faces) {
    const int count = static_cast<int>(faces.faceFromCamera.size());
    if (lens != m_camera.lens || faces != m_faces) {
        const LensTable table = LensTable::sample(*lens, faces);
        m_lensPixels = Texture::array(ivec2(table.nodesPerSide), count, Format::Rg32F, table.pixels.data());
        m_lensSlopes = Texture::array(ivec2(table.nodesPerSide), count, Format::Rgba32F, table.slopes.data());
        m_lensNodeStep = table.step;
        m_camera.lens = lens;
        m_faces = faces;
    }
    if (faces.size != m_ids.size() || count != std::ssize(m_framebuffers)) {
        m_framebuffers.clear();
        m_depths = Texture::array(faces.size, count, Format::Depth32F);
        m_ids = Texture::array(faces.size, count, Format::R32Ui);
        for (int face = 0; face < count; ++face)
            m_framebuffers.push_back(Framebuffer({&m_ids, &m_depths}, 0, face));
    }
}

Defines Projector::defines() const {
    return {m_faces.isCube() ? "CUBE" : m_camera.lens->isOrthographic() ? "ORTHOGRAPHIC" : ""};
}

void Projector::bind(const Program& program) const {
    program.set("faceFromWorld[0]", m_faceFromWorld)
        .set("projectorPosition", vec3(m_camera.pose.position))
        .set("faceCorner", vec2(m_faces.corner))
        .set("faceScale", vec2(m_faces.scale))
        .set("faceSize", m_faces.size)
        .set("farDepth", m_farDepth)
        .set("faceDepths", m_depths)
        .set("faceIds", m_ids)
        .set("lensPixels", m_lensPixels)
        .set("lensSlopes", m_lensSlopes)
        .set("lensNodeStep", m_lensNodeStep)
        .set("frameSize", vec2(m_camera.lens->size()))
        .set("frameWraps", int{m_camera.lens->wrapsAround()})
        .set("thetaLimit", static_cast<float>(m_thetaLimit));
}

bool Projector::faceMaySee(size_t face, const Box3& box) const {
    const glm::dmat3 faceFromWorld = m_faceFromWorld[face];
    const dvec2 farCorner = m_faces.corner + m_faces.extent();
    const bool orthographic = m_camera.lens->isOrthographic();
    unsigned outsideForAll = ~0U;
    for (const dvec3 corner : cornersOf(box)) {
        const dvec3 at = faceFromWorld * (corner - m_camera.pose.position);
        const dvec2 low = m_faces.corner * (orthographic ? 1 : at.z);
        const dvec2 high = farCorner * (orthographic ? 1 : at.z);
        outsideForAll &=
            (at.x < low.x) | (at.x > high.x) << 1 | (at.y < low.y) << 2 | (at.y > high.y) << 3 | (at.z < 0) << 4;
    }
    return outsideForAll == 0;
}

bool Projector::maySee(const Box3& box) const {
    return !box.empty() && (m_faces.isCube() || faceMaySee(0, box));
}

bool Projector::mayFace(const TileExtent& extent) const {
    const vec3 position = m_camera.pose.position;
    const vec3 backward = -m_camera.pose.forward();
    const Box3 toProjector = m_camera.lens->isOrthographic()
                                 ? Box3{backward, backward}
                                 : Box3{position - extent.positions.high, position - extent.positions.low};
    const Box3& normals = extent.normals;
    const vec3 most = glm::max(glm::max(normals.low * toProjector.low, normals.low * toProjector.high),
                               glm::max(normals.high * toProjector.low, normals.high * toProjector.high));
    return most.x + most.y + most.z > 0;
}

Box2 Projector::boundsInFrame(const Box3& box) const {
    if (!maySee(box))
        return {};
    const Lens& lens = *m_camera.lens;
    Box2 bounds;
    for (const dvec3 corner : cornersOf(box)) {
        const dvec3 at = m_camera.pose.toCamera(corner);
        const double cosWidest = std::cos(lens.isRectilinear() ? m_thetaLimit : std::min(m_thetaLimit, 80 * degree));
        if (!lens.isOrthographic() && at.z <= cosWidest * glm::length(at))
            return {vec2(0), lens.size()};
        bounds.add(vec2(lens.project(at)));
    }
    // A lens that bends lines bulges the box's edges.
    const float slack = 1 + (lens.isRectilinear() ? 0 : 0.25F * glm::length(bounds.size()));
    return {bounds.low - slack, bounds.high + slack};
}

} // namespace spolvero
