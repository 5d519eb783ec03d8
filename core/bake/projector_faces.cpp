#include "bake/projector_faces.h"

#include "document/photo.h"

namespace spolvero {
namespace {

constexpr double widestFace = 65 * degree;
constexpr int margin = 2;

std::vector<glm::dmat3> cubeFaces() {
    std::vector<glm::dmat3> faces{glm::dmat3(1)};
    for (const dvec3 forward : {dvec3(0, 0, -1), dvec3(1, 0, 0), dvec3(-1, 0, 0), dvec3(0, 1, 0), dvec3(0, -1, 0)})
        faces.push_back(
            Pose::lookingAt(dvec3(0), forward, forward.y == 0 ? dvec3(0, 1, 0) : dvec3(0, 0, 1)).cameraFromWorld);
    return faces;
}

/// What the valid part of the frame spans on one plane, unless it is too wide for that.
std::optional<Box<dvec2>> spanOnPlane(const Lens& lens, double thetaLimit) {
    const int steps = lens.isRectilinear() ? 1 : 64;
    Box<dvec2> span;
    bool edgeFits = !lens.wrapsAround();
    for (int step = 0; step <= steps && edgeFits; ++step) {
        const double along = static_cast<double>(step) / steps;
        for (const dvec2 share : {dvec2(along, 0), dvec2(along, 1), dvec2(0, along), dvec2(1, along)}) {
            const std::optional<dvec3> way = lens.unproject(share * dvec2(lens.size()));
            edgeFits &= way && (lens.isRectilinear() || lens.isOrthographic() || way->z > std::cos(widestFace));
            if (edgeFits)
                span.add(planeOf(lens, way.value()));
        }
    }
    if (edgeFits)
        return span;
    if (thetaLimit > widestFace)
        return std::nullopt;
    return Box<dvec2>{dvec2(-std::tan(thetaLimit)), dvec2(std::tan(thetaLimit))};
}

} // namespace

AxisPixel::AxisPixel(const Lens& lens) : pixel(lens.project({0, 0, 1})) {
    constexpr double step = 1e-3;
    alongX = (lens.project({step, 0, 1}) - pixel) / step;
    alongY = (lens.project({0, step, 1}) - pixel) / step;
}

ProjectorFaces ProjectorFaces::fit(const Lens& lens, double thetaLimit, int longestSide) {
    const std::optional<Box<dvec2>> onPlane = spanOnPlane(lens, thetaLimit);
    const Box<dvec2> span = onPlane.value_or(Box<dvec2>{dvec2(-1), dvec2(1)});
    const AxisPixel axis(lens);
    const dvec2 focalLength(glm::length(axis.alongX), glm::length(axis.alongY));
    const dvec2 wanted = span.size() * focalLength;
    const double shrink = std::min(1.0, longestSide / (onPlane ? 1.0 : 2.0) / std::max(wanted.x, wanted.y));
    const ivec2 inner = glm::max(ivec2(glm::round(wanted * shrink)), 16);

    ProjectorFaces faces;
    faces.faceFromCamera = onPlane ? std::vector{glm::dmat3(1)} : cubeFaces();
    faces.scale = dvec2(inner) / span.size();
    faces.corner = span.low - static_cast<double>(margin) / faces.scale;
    faces.size = inner + 2 * margin;
    faces.pixelsPerLensPixel = faces.scale.x / focalLength.x;
    return faces;
}

} // namespace spolvero
