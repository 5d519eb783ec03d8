#include "rays/cage.h"

#include "base/error.h"
#include "geometry/tangents.h"
#include "geometry/welding.h"
#include "rays/surface_fit.h"

#include <algorithm>

namespace spolvero {
namespace {

// Shares of the target's diagonal.
constexpr float widestAutomaticGap = 0.1F;
constexpr float leastAutomaticDistance = 0.002F;

constexpr int mostFacesPassed = 16;

/// The same on all sides of a hard edge, so that rays leave no gap there.
std::vector<vec3> unbrokenNormals(const ShadedSurface& surface) {
    const Mesh& mesh = surface.mesh();
    const std::vector<uint32_t> welded = firstEqual(mesh.positions);
    const auto vertexOf = [&](size_t corner) { return welded[mesh.triangles[corner / 3][corner % 3]]; };
    std::vector<vec3> sums(welded.size(), vec3(0));
    std::vector<vec3> normals = surface.normals();
    for (size_t corner = 0; corner < normals.size(); ++corner)
        sums[vertexOf(corner)] += normals[corner] * cornerWeight(mesh, corner);
    for (size_t corner = 0; corner < normals.size(); ++corner) {
        // The two sides of a doubled sheet cancel out.
        const vec3 sum = sums[vertexOf(corner)];
        if (glm::length(sum) > 0.01F && glm::dot(glm::normalize(sum), surface.faceNormal(corner / 3)) > 0.2F)
            normals[corner] = glm::normalize(sum);
    }
    return normals;
}

} // namespace

Cage::Cage(const Document& source, const Document& target, std::optional<float> distance, bool straightRays,
           const Progress& progress)
    : m_sourceDocument(source), m_source(source), m_target(target),
      m_sourceScene(m_source.mesh(), progress.step(0, 0.7)), m_targetScene(m_target.mesh(), progress.step(0.7, 0.8)),
      m_offset(m_target.mesh().origin - m_source.mesh().origin),
      m_directions(straightRays ? m_target.normals() : unbrokenNormals(m_target)) {
    const float reach = std::max(widestAutomaticGap, distance.value_or(0)) * m_target.size();
    const SurfaceFit fit(m_target, m_source, m_sourceScene, m_offset, reach);
    if (fit.gaps.empty()) {
        throw Error(source.model->name,
                    translate("Engine", "lies nowhere near %1. Both models need the same place, size and up axis.")
                        .arg(target.model->name));
    }
    m_sourceIsInsideOut = fit.isInsideOut;
    if (fit.isInsideOut)
        m_source.turnInsideOut();
    if (distance) {
        m_distance = m_nearestReach = *distance * m_target.size();
        return;
    }
    // What stands out of the source shows only when measured from there, but so does the ground around a scan.
    const SurfaceFit back(m_source, m_target, m_targetScene, -m_offset, std::min(reach, 4 * fit.wideGap()));
    constexpr float slant = 1.5F; // rays are longer than the shortest way
    m_distance = std::max(slant * std::max(fit.wideGap(), back.wideGap()), leastAutomaticDistance * m_target.size());
    // The few deepest creases, which the survey leaves out, should not become holes.
    m_nearestReach = 3 * m_distance;
}

Cage::Ray Cage::rayThrough(SurfaceSpot spot) const {
    const vec3 point = spot.positionOn(m_target.mesh());
    const vec3 flat = m_target.faceNormal(spot.triangle);
    const vec3 outwards = directionOr(spot.amongCorners(m_directions), directionOr(flat, vec3(0, 0, 1)));
    // The ray starts at most half way to the next finger, whose details are not ours.
    const std::optional<RayHit> opposite =
        m_targetScene.firstHit(point + flat * m_target.clearance(), outwards, 0, 2 * m_distance);
    const bool isHemmedIn = opposite && glm::dot(m_target.faceNormal(opposite->spot.triangle), outwards) < 0;
    const float rise = (isHemmedIn ? opposite->distance / 2 : m_distance) + m_source.clearance();
    return {inSourceSpace(point) + outwards * rise, outwards, rise + m_distance};
}

SurfaceSpot Cage::cast(const Ray& ray) const {
    SurfaceSpot back;
    float from = 0;
    for (int passed = 0; passed < mostFacesPassed; ++passed) {
        const std::optional<RayHit> hit = m_sourceScene.firstHit(ray.start, -ray.outwards, from, ray.length);
        if (!hit)
            break;
        if (!isFromBehind(hit->spot, ray.outwards))
            return hit->spot;
        if (!back && m_sourceDocument.parts[m_source.mesh().partOf(hit->spot.triangle)].twoSided)
            back = hit->spot;
        from = hit->distance + m_source.clearance();
    }
    return back;
}

SurfaceSpot Cage::nearestTo(SurfaceSpot spot) const {
    const ShadedPoint point = m_target.at(spot);
    return m_sourceScene.nearest(inSourceSpace(point.position), m_nearestReach, m_source.facing(point.normal))
        .value_or(RayHit())
        .spot;
}

} // namespace spolvero
