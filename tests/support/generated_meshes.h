#pragma once

#include "geometry/mesh.h"

#include <functional>

/// Meshes without UVs or parts.
namespace spolvero::test {

/// Adds a grid of quads over the unit square. It faces along dP/du x dP/dv.
void addSurface(Mesh& mesh, ivec2 quads, const std::function<vec3(vec2)>& positionAt);
void addBox(Mesh& mesh, vec3 low, vec3 high, int quadsPerSide = 1);

/// A closed ball with lumps and hollows, of 12 * quadsPerSide^2 triangles.
Mesh lumpyBall(int quadsPerSide, uint32_t seed);
Mesh torus(int quadsRound);
/// Moves each point by up to `share` of the mean edge. Points in one place stay together.
Mesh roughened(Mesh mesh, float share, uint32_t seed);
/// With holes, fins, duplicate, reversed and degenerate faces.
Mesh damaged(Mesh mesh, uint32_t seed);
/// Each triangle with vertices of its own, and in a random order.
Mesh soup(const Mesh& mesh, uint32_t seed);

} // namespace spolvero::test
