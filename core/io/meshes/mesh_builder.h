#pragma once

#include "base/error.h"
#include "geometry/mesh.h"

#include <map>
#include <span>

namespace spolvero::meshes {

struct Corner {
    uint32_t position = 0;
    vec2 uv{0};
    vec3 normal{0};      ///< Of any length; zero when the file gives none.
    uint32_t vertex = 0; ///< Its place in each of the builder's `laterUvs`.
};

/// Some programs write an alpha of zero throughout when they mean none.
void makeOpaqueIfAlphaUnused(std::vector<vec4>& colours);

/// Turns the polygons of any file into a Mesh: triangulates, groups by part, and chooses the origin.
class MeshBuilder {
public:
    /// In the file's coordinates. A polygon's positions must be here before it is added.
    std::vector<dvec3> positions;
    /// Positions past its end are white.
    std::vector<vec4> colours;
    /// The UV sets after the first, for the polygons that follow. A set that they lack is like the first.
    std::vector<std::vector<vec2>> laterUvs;
    std::vector<std::string> uvSetNames;

    /// Throws Error past the limit.
    void expectTriangles(size_t count);
    /// For the polygons that follow. Those with the same name and material form one part, wherever they are.
    void setPart(std::string_view name, uint32_t material);
    /// Points and lines are left out, and so are polygons with a position that is not a number.
    void addPolygon(std::span<const Corner> corners, bool hasUvs);

    /// Throws Error when there is no triangle.
    Mesh finish(const std::string& fileName, Notices& notices) &&;

private:
    struct Run {
        uint32_t part, firstTriangle, triangleCount;
    };

    void startRun();
    void addTriangle(const Corner& a, const Corner& b, const Corner& c);
    void groupRunsByPart();
    void takeUsedPositions();
    void completeNormals();

    Mesh m_mesh;
    std::vector<std::vector<vec2>> m_laterSets;
    Part m_part;
    bool m_partChanged = true;
    std::map<std::tuple<std::string, uint32_t, bool>, uint32_t> m_partNumbers;
    std::vector<Run> m_runs;
    size_t m_invalidPolygons = 0;
    std::vector<dvec3> m_polygon;
    std::vector<uvec3> m_polygonTriangles;
};

} // namespace spolvero::meshes
