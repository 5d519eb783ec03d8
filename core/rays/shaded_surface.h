#pragma once

#include "document/document.h"
#include "rays/surface_spot.h"

namespace spolvero {

struct ShadedPoint {
    vec3 position{0};
    vec3 normal{0}; ///< Zero where there is no surface.
    vec3 faceNormal{0};
};

/// A document's mesh with its normals, which point to the side that the user calls the front.
class ShadedSurface {
public:
    explicit ShadedSurface(const Document& document);

    const Mesh& mesh() const { return m_model->mesh; }
    const Box3& bounds() const { return m_bounds; }
    /// The diagonal of the bounds. Distances that users give are shares of it.
    float size() const { return glm::length(m_bounds.size()); }
    double area() const { return m_area; }
    /// A distance that clears the rounding of positions.
    float clearance() const { return 2e-6F * (size() + glm::length(m_bounds.centre())); }

    const std::vector<vec3>& normals() const { return m_normals; }
    vec3 faceNormal(uint32_t triangle) const { return m_faceNormals[triangle]; }
    ShadedPoint at(SurfaceSpot spot) const;
    /// For rays to start from: a spot on an edge is moved clear of any wall that stands there.
    ShadedPoint justInside(SurfaceSpot spot) const;
    /// For `RayScene::nearest`: passes over the faces that look the other way, such as the far side of a thin wall.
    std::function<bool(uint32_t)> facing(const vec3& normal) const {
        return [this, &normal](uint32_t triangle) { return glm::dot(m_faceNormals[triangle], normal) > 0; };
    }

    void turnInsideOut();

private:
    void turn(const Part& part);

    std::shared_ptr<const Model> m_model;
    Box3 m_bounds;
    double m_area = 0;
    std::vector<vec3> m_normals;
    std::vector<vec3> m_faceNormals;
};

/// The spaces in which a surface's normal maps hold their vectors. The surface must outlive it.
class TangentFrames {
public:
    explicit TangentFrames(const ShadedSurface& surface);

    /// Tangent, bitangent and normal: as MikkTSpace has them, so neither of unit length nor quite square.
    glm::mat3 at(SurfaceSpot spot) const;

private:
    const ShadedSurface& m_surface;
    std::vector<vec4> m_tangents;
};

/// `fallback` for a vector without a direction.
inline vec3 directionOr(vec3 vector, vec3 fallback) {
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : fallback;
}

} // namespace spolvero
