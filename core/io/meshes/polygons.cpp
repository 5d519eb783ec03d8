#include "io/meshes/polygons.h"

#include <array>
#include <map>
#include <utility>

namespace spolvero::meshes {
namespace {

uint32_t nextInTriangle(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// Gathers consecutive triangles until each of their inner edges, named by the corner before it, has met its twin.
class Gathering {
public:
    explicit Gathering(const Mesh& mesh) : m_mesh(mesh) {}

    bool isClosed() const { return m_open.empty(); }

    void add(uint32_t triangle) {
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            if (m_mesh.innerEdges.empty() || (m_mesh.innerEdges[triangle] >> corner % 3 & 1) == 0)
                continue;
            const uint32_t next = nextInTriangle(corner);
            const auto twin = m_open.extract({positionOf(next), positionOf(corner)});
            if (twin.empty()) {
                m_open[{positionOf(corner), positionOf(next)}] = corner;
            } else if (match(twin.mapped(), next) && match(nextInTriangle(twin.mapped()), corner)) {
                m_twins[corner] = twin.mapped();
                m_twins[twin.mapped()] = corner;
            }
        }
    }

    /// Walks round the outline, crossing each inner edge twice. False unless the triangles form one polygon.
    bool takeOutline(uint32_t first, uint32_t end, std::vector<uint32_t>& corners) {
        const auto twins = std::exchange(m_twins, {});
        corners.clear();
        uint32_t corner = 3 * first;
        do {
            const auto twin = twins.find(corner);
            if (twin == twins.end())
                corners.push_back(corner);
            corner = nextInTriangle(twin == twins.end() ? corner : twin->second);
        } while (corner != 3 * first);
        return corners.size() == end - first + 2 && twins.size() == 2 * (end - first - 1);
    }

private:
    uint32_t positionOf(uint32_t corner) const { return m_mesh.triangles[corner / 3][corner % 3]; }
    bool match(uint32_t a, uint32_t b) const {
        return m_mesh.uvs[a] == m_mesh.uvs[b] && (m_mesh.normals.empty() || m_mesh.normals[a] == m_mesh.normals[b]);
    }

    const Mesh& m_mesh;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> m_open;
    std::map<uint32_t, uint32_t> m_twins;
};

} // namespace

void forEachPolygon(const Mesh& mesh, const Part& part, const std::function<void(std::span<const uint32_t>)>& visit) {
    Gathering gathering(mesh);
    std::vector<uint32_t> corners;
    const uint32_t partEnd = part.firstTriangle + part.triangleCount;
    for (uint32_t first = part.firstTriangle, end = first; first < partEnd; first = end) {
        do {
            gathering.add(end++);
        } while (end < partEnd && !gathering.isClosed());
        if (gathering.takeOutline(first, end, corners)) {
            visit(corners);
            continue;
        }
        for (uint32_t corner = 3 * first; corner < 3 * end; corner += 3)
            visit(std::array{corner, corner + 1, corner + 2});
    }
}

} // namespace spolvero::meshes
