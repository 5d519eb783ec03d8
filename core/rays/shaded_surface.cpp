#include "rays/shaded_surface.h"

#include "base/parallel.h"
#include "geometry/tangents.h"

namespace spolvero {

ShadedSurface::ShadedSurface(const Document& document)
    : m_model(document.model), m_bounds(mesh().bounds()), m_normals(cornerNormals(mesh())),
      m_faceNormals(mesh().triangles.size()) {
    parallelFor(m_faceNormals.size(), [&](size_t triangle) { m_faceNormals[triangle] = mesh().faceNormal(triangle); });
    for (size_t triangle = 0; triangle < m_faceNormals.size(); ++triangle)
        m_area += glm::length(mesh().areaVector(triangle));
    for (size_t part = 0; part < document.parts.size(); ++part) {
        if (document.parts[part].flipped)
            turn(mesh().parts[part]);
    }
}

ShadedPoint ShadedSurface::at(SurfaceSpot spot) const {
    if (!spot)
        return {};
    const vec3 flat = m_faceNormals[spot.triangle];
    return {spot.positionOn(mesh()), directionOr(spot.amongCorners(m_normals), flat), flat};
}

ShadedPoint ShadedSurface::justInside(SurfaceSpot spot) const {
    ShadedPoint point = at(spot);
    if (spot) {
        const vec3 toMiddle = SurfaceSpot{spot.triangle, vec3(1.0F / 3)}.positionOn(mesh()) - point.position;
        point.position += toMiddle * std::min(1.0F, 4 * clearance() / glm::length(toMiddle));
    }
    return point;
}

void ShadedSurface::turnInsideOut() {
    for (const Part& part : mesh().parts)
        turn(part);
}

void ShadedSurface::turn(const Part& part) {
    for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
        m_faceNormals[triangle] *= -1;
        for (int k = 0; k < 3; ++k)
            m_normals[3 * triangle + k] *= -1;
    }
}

TangentFrames::TangentFrames(const ShadedSurface& surface)
    : m_surface(surface), m_tangents(cornerTangents(surface.mesh(), surface.normals())) {
    // On a part that is turned round, the bitangent still runs towards +v.
    parallelFor(surface.mesh().triangles.size(), [&](size_t triangle) {
        if (glm::dot(dvec3(surface.faceNormal(triangle)), surface.mesh().areaVector(triangle)) < 0) {
            for (int k = 0; k < 3; ++k)
                m_tangents[3 * triangle + k].w *= -1;
        }
    });
}

glm::mat3 TangentFrames::at(SurfaceSpot spot) const {
    const vec3 normal = spot.amongCorners(m_surface.normals());
    const vec4 tangent = spot.amongCorners(m_tangents);
    return {vec3(tangent), glm::cross(normal, vec3(tangent)) * (tangent.w < 0 ? -1.0F : 1.0F), normal};
}

} // namespace spolvero
