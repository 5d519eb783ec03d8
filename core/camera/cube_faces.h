#pragma once

#include "camera/camera.h"

#include <array>

namespace spolvero {

/// The cameras of a cube panorama's square photos: front, right, back, left, up, down. All are seen from inside,
/// and the up and down faces adjoin the front one.
std::array<Camera, 6> cubeFaceCameras(const Pose& front, int side);

} // namespace spolvero
