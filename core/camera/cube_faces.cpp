#include "camera/cube_faces.h"

namespace spolvero {

std::array<Camera, 6> cubeFaceCameras(const Pose& front, int side) {
    const SharedLens lens = pinholeLens(ivec2(side), dvec2(side / 2.0), dvec2(side / 2.0));
    const auto face = [&](dvec3 forward, dvec3 up) {
        return Camera{{Pose::lookingAt(dvec3(0), forward, up).cameraFromWorld * front.cameraFromWorld, front.position},
                      lens};
    };
    const dvec3 right(1, 0, 0), up(0, -1, 0), ahead(0, 0, 1);
    return {face(ahead, up), face(right, up), face(-ahead, up), face(-right, up), face(up, -ahead), face(-up, ahead)};
}

} // namespace spolvero
