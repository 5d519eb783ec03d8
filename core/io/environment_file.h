#pragma once

#include "document/lighting.h"
#include "io/files.h"

namespace spolvero {

enum class EnvironmentLayout : uint8_t {
    AllAround, ///< One equirectangular image, or six faces of a cube.
    MirrorBall,
    Matcap,
};

/// Throws Error.
Environment readEnvironment(const std::vector<Path>& files, EnvironmentLayout layout);

/// As `cubeFaceCameras` has them: by the endings of their names if that tells, or else in the order of those.
std::vector<Path> inFaceOrder(std::vector<Path> files);
/// The names under which six faces are written for `path`, in that order.
std::vector<Path> faceFilesFor(const Path& path);

} // namespace spolvero
