#pragma once

#include "camera/pose_solver.h"

namespace spolvero {

/// Moves, turns and scales the world in which cameras stand.
struct Similarity {
    dvec3 from{0}; ///< The point that goes to `to`.
    dvec3 to{0};
    glm::dmat3 rotation{1};
    double scale = 1;

    Pose apply(const Pose& pose) const {
        return {pose.cameraFromWorld * glm::transpose(rotation), to + scale * (rotation * (pose.position - from))};
    }
};

struct MarkedCamera {
    Camera camera;
    std::vector<PointPair> pairs;
};

struct CameraSetFit {
    Similarity similarity;
    std::vector<std::vector<PairFit>> pairs; ///< By camera.
    double rmsError = 0;
    Notices doubts;
};

/// Brings cameras that agree with each other onto the mesh. One of them needs four pairs; the scale needs a pair
/// from a second place. Throws Error, with advice.
CameraSetFit fitCameraSet(const std::vector<MarkedCamera>& cameras);

/// Whether the box fills a noticeable part of the camera's frame.
bool looksAt(const Camera& camera, const Box3& bounds);

/// A sentence for the user when few of the cameras, or none, look at the mesh with these bounds.
std::optional<std::string> camerasMissMesh(const std::vector<Camera>& cameras, const Box3& bounds, dvec3 meshOrigin);

} // namespace spolvero
