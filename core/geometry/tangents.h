#pragma once

#include "geometry/mesh.h"

namespace spolvero {

/// A corner's say in its vertex's normal. It grows with its angle, so that the way a polygon was split hardly counts.
float cornerWeight(const Mesh& mesh, size_t corner);

/// The shading normal of each corner: of unit length, or zero on a triangle without area. A mesh without normals, or
/// whose normals do not fit it, is shaded smoothly except at sharp creases.
std::vector<vec3> cornerNormals(const Mesh& mesh);

/// The tangent of each corner by MikkTSpace's method: of unit length, towards +u and square to the corner's normal.
/// The bitangent, towards +v, is w * cross(normal, tangent). Interpolate both without normalising, and take that cross
/// product per texel. A corner whose UVs give it no direction gets an arbitrary one.
std::vector<vec4> cornerTangents(const Mesh& mesh, const std::vector<vec3>& normals);

/// Some unit vector that is square to `normal`.
vec3 anyTangent(vec3 normal);

} // namespace spolvero
