#pragma once

#include "camera/camera.h"

#include <vector>

namespace spolvero {

/// The pinhole pictures through which a lens's view is rasterised, since a distorted lens bends triangles' edges:
/// one that fits the frame or, for a wide lens, the six of a cube. "Plane" coordinates are x/z and y/z in a face,
/// or x and y for an orthographic lens.
struct ProjectorFaces {
    std::vector<glm::dmat3> faceFromCamera; ///< The first is the identity.
    dvec2 corner{0};                        ///< Plane coordinates of the first pixel's corner.
    dvec2 scale{1};                         ///< Pixels per plane unit.
    ivec2 size{1};
    double pixelsPerLensPixel = 1;

    /// A rectilinear lens that is no larger than `longestSide` gets its own pixels, with a margin.
    static ProjectorFaces fit(const Lens& lens, double thetaLimit, int longestSide);

    bool isCube() const { return faceFromCamera.size() > 1; }
    dvec2 extent() const { return dvec2(size) / scale; }

    bool operator==(const ProjectorFaces&) const = default;
};

/// The plane coordinates in the first face of what `Lens::unproject` gave.
inline dvec2 planeOf(const Lens& lens, dvec3 unprojected) {
    return lens.isOrthographic() ? dvec2(unprojected) : dvec2(unprojected) / unprojected.z;
}

/// The pixel at the axis of a lens, and its change per plane unit in x and y.
struct AxisPixel {
    dvec2 pixel, alongX, alongY;
    explicit AxisPixel(const Lens& lens);
};

} // namespace spolvero
