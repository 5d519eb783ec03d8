#pragma once

#include "base/vectors.h"

#include <cstdint>
#include <string>
#include <vector>

namespace spolvero {

/// A run of triangles that share an object and a material.
struct Part {
    std::string name;
    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
    uint32_t material = 0;
    bool hasUvs = false;

    bool operator==(const Part&) const = default;
};

/// One of the sets of UVs in a file.
struct UvSet {
    std::string name;
    std::vector<vec2> uvs; ///< One per corner, v up.

    bool operator==(const UvSet&) const = default;
};

/// Triangles in *mesh space*: the source file's coordinates less `origin`, so that floats hold a surveyed scan.
/// Corner k of triangle t has the index 3t + k.
struct Mesh {
    dvec3 origin{0};
    std::vector<vec3> positions;
    std::vector<uvec3> triangles;    ///< Counter-clockwise from outside.
    std::vector<vec2> uvs;           ///< One per corner, v up. Zero in parts without UVs.
    std::vector<vec3> normals;       ///< One per corner, or empty when the source has none.
    std::vector<vec4> colours;       ///< One per position, sRGB-encoded, or empty.
    std::vector<uint8_t> innerEdges; ///< Per triangle, or empty. Bit k: the edge after corner k only splits a polygon.
    std::vector<Part> parts;         ///< In order, and together all of the triangles.
    std::vector<UvSet> uvSets;       ///< The file's own, as they came. Empty when `uvs` is the only one.

    vec3 corner(size_t triangle, int k) const { return positions[triangles[triangle][k]]; }
    /// Along the normal, and as long as the area.
    dvec3 areaVector(size_t triangle) const;
    /// Unit length, or zero for a triangle without area.
    dvec3 faceNormal(size_t triangle) const;
    size_t partOf(size_t triangle) const;
    Box3 bounds() const;

    bool operator==(const Mesh&) const = default;
};

} // namespace spolvero
