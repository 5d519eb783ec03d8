#pragma once

#include "camera/camera.h"
#include "geometry/mesh.h"
#include "image/image.h"

namespace spolvero::sample {

/// Photographs the vase on the CPU, in a light that looks the same from every side.
class Studio {
public:
    static constexpr ivec2 photoSize{1200, 1600};
    static constexpr double focalLength = 3000; ///< In pixels, of a pinhole that is centred in the frame.

    Studio();

    const Mesh& mesh() const { return m_mesh; }
    /// One per position.
    const std::vector<vec3>& normals() const { return m_normals; }

    /// The whole vase must be in front of the camera.
    Image photograph(const Pose& pose) const;

private:
    Mesh m_mesh;
    std::vector<vec3> m_normals;
    std::vector<float> m_brightness; // per position, as a factor on sRGB values
    Image m_glaze;
};

} // namespace spolvero::sample
