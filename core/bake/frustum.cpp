#include "bake/frustum.h"

#include "document/photo.h"

namespace spolvero {
namespace {

std::array<dvec3, 8> cornersOf(const Box3& box) {
    std::array<dvec3, 8> corners{};
    for (int i = 0; i < 8; ++i)
        corners[i] = glm::mix(box.low, box.high, glm::bvec3(i & 1, i & 2, i & 4));
    return corners;
}

} // namespace

Frustum::Frustum(const Camera& camera, double maxTheta, int longestSide)
    : m_camera(camera),
      m_thetaLimit(camera.lens->isOrthographic() ? std::numbers::pi : std::min(camera.lens->thetaLimit(), maxTheta)),
      m_faces(ProjectorFaces::fit(*camera.lens, m_thetaLimit, longestSide)) {}

bool Frustum::faceMaySee(size_t face, const Box3& box) const {
    const glm::dmat3 rotation = faceFromWorld(face);
    const dvec2 farCorner = m_faces.corner + m_faces.extent();
    const bool orthographic = m_camera.lens->isOrthographic();
    unsigned outsideForAll = ~0U;
    for (const dvec3 corner : cornersOf(box)) {
        const dvec3 at = rotation * (corner - m_camera.pose.position);
        const dvec2 low = m_faces.corner * (orthographic ? 1 : at.z);
        const dvec2 high = farCorner * (orthographic ? 1 : at.z);
        outsideForAll &=
            (at.x < low.x) | (at.x > high.x) << 1 | (at.y < low.y) << 2 | (at.y > high.y) << 3 | (at.z < 0) << 4;
    }
    return outsideForAll == 0;
}

bool Frustum::maySee(const Box3& box) const {
    return !box.empty() && (m_faces.isCube() || faceMaySee(0, box));
}

bool Frustum::mayFace(const TileExtent& extent) const {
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

/// Lines bend in proportion to the angle that they span.
float Frustum::bulge(const Box3& box) const {
    return std::min(0.25F, 0.5F * glm::length(box.size()) / glm::distance(box.centre(), vec3(m_camera.pose.position)));
}

Box2 Frustum::boundsInFrame(const Box3& box) const {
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
    const float slack = 1 + (lens.isRectilinear() ? 0 : bulge(box) * glm::length(bounds.size()));
    return {bounds.low - slack, bounds.high + slack};
}

} // namespace spolvero
