#pragma once

#include "camera/camera.h"

namespace spolvero {

struct CameraRay {
    dvec3 origin;
    dvec3 direction;
};

/// In the world, if the lens sees anything at that pixel.
inline std::optional<CameraRay> rayThrough(const Camera& camera, dvec2 pixel) {
    const std::optional<dvec3> seen = camera.lens->unproject(pixel);
    if (!seen)
        return std::nullopt;
    if (camera.lens->isOrthographic())
        return CameraRay{camera.pose.toWorld(*seen), camera.pose.forward()};
    return CameraRay{camera.pose.position, *seen * camera.pose.cameraFromWorld};
}

} // namespace spolvero
