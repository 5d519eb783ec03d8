#pragma once

#include "bake/projector_faces.h"
#include "geometry/texel_map.h"

namespace spolvero {

/// What a camera can take in, for skipping all else. Needs no GPU.
class Frustum {
public:
    static constexpr int usualLongestSide = 4096;

    Frustum() = default;
    /// `longestSide` is that of the depth and id pictures.
    Frustum(const Camera& camera, double maxTheta, int longestSide = usualLongestSide);

    const Camera& camera() const { return m_camera; }
    const ProjectorFaces& faces() const { return m_faces; }
    double thetaLimit() const { return m_thetaLimit; }
    glm::dmat3 faceFromWorld(size_t face) const { return m_faces.faceFromCamera[face] * m_camera.pose.cameraFromWorld; }

    /// False only when nothing in the box can land in the frame.
    bool maySee(const Box3& box) const;
    bool faceMaySee(size_t face, const Box3& box) const;
    /// False only when all of a tile's surface faces away.
    bool mayFace(const TileExtent& extent) const;
    /// Holds the pixels of all of the box that lands in the frame.
    Box2 boundsInFrame(const Box3& box) const;

private:
    float bulge(const Box3& box) const;

    Camera m_camera;
    double m_thetaLimit = 0;
    ProjectorFaces m_faces;
};

} // namespace spolvero
