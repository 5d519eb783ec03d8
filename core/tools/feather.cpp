#include "base/parallel.h"
#include "tools/selecting.h"
#include "tools/selection_shares.h"

#include <glm/ext/vector_int3.hpp>
#include <unordered_map>
#include <utility>

// The shares near the selection's edge are blurred through a sparse grid in space, which knows no seams. Two points
// mix by (1 + the cosine between their normals) / 2, so the far side of a thin wall takes nothing. That weight is
// linear in each normal, and so a node need only hold sums.

namespace spolvero {
namespace {

using glm::ivec3;

constexpr float mostNodes = 1e6F;
constexpr float fewestTexelsPerBlock = 16;
constexpr float cellsPerBlock = 5;

struct CellHash {
    size_t operator()(ivec3 cell) const {
        return static_cast<size_t>(cell.x) * 73856093 ^ static_cast<size_t>(cell.y) * 19349663 ^
               static_cast<size_t>(cell.z) * 83492791;
    }
};
template <class Value>
using SparseGrid = std::unordered_map<ivec3, Value, CellHash>;

template <class Visit>
void forEachAround(ivec3 cell, const Visit& visit) {
    for (int i = 0; i < 27; ++i)
        visit(cell + ivec3(i % 3, i / 3 % 3, i / 9) - 1);
}

/// Of the normal and 1, times the area.
struct NodeSums {
    vec4 selected{0};
    vec4 all{0};

    void add(const NodeSums& other, float weight) {
        selected += other.selected * weight;
        all += other.all * weight;
    }
};

/// Looks the eight nodes around a point up only when the cell changes.
class CellCursor {
public:
    CellCursor(SparseGrid<NodeSums>& nodes, float cellSize) : m_nodes(nodes), m_cellSize(cellSize) {}

    template <class Visit>
    void forEachNode(vec3 point, const Visit& visit) {
        const vec3 at = point / m_cellSize;
        const ivec3 cell = glm::floor(at);
        const bool moved = std::exchange(m_cell, cell) != cell;
        for (int i = 0; i < 8; ++i) {
            const ivec3 node = cell + ivec3(i & 1, i >> 1 & 1, i >> 2);
            if (moved)
                m_corners[i] = &m_nodes[node];
            const vec3 nearness = 1.0F - glm::abs(at - vec3(node));
            visit(*m_corners[i], nearness.x * nearness.y * nearness.z);
        }
    }

private:
    SparseGrid<NodeSums>& m_nodes;
    float m_cellSize;
    std::optional<ivec3> m_cell;
    std::array<NodeSums*, 8> m_corners{};
};

class Feather {
public:
    Feather(const Document& document, float radius)
        : m_coverage(document.selection->coverage), m_maps(document), m_mesh(document.model->mesh) {
        const float texel = measureTriangles(document);
        m_cellSize = radius * texel / 2;
        m_blockSize = std::max(cellsPerBlock * m_cellSize, fewestTexelsPerBlock * texel);
    }

    CanvasImages result(const Progress& progress) {
        if (!(m_cellSize > 0))
            return m_coverage;
        const std::vector<PageKey> pages = findEdge(progress.step(0, 0.4));
        SparseGrid<NodeSums> nodes = blurred(gathered(pages, progress.step(0.4, 0.7)));
        CellCursor cursor(nodes, m_cellSize);
        CanvasImages feathered = m_coverage;
        visitPages(
            pages, progress.step(0.7, 1),
            [&](const SurfacePoint& point, uint16_t& share) {
                if (!isNearEdge(point.position))
                    return;
                NodeSums sums;
                cursor.forEachNode(point.position, [&](const NodeSums& node, float weight) { sums.add(node, weight); });
                const vec4 facing(vec3(m_triangles[point.triangleId - 1]), 1);
                if (const float all = glm::dot(sums.all, facing); all > 0)
                    share = toSample<uint16_t>((glm::dot(sums.selected, facing) / all - 0.5F) * 1.002F + 0.5F);
            },
            [&](const PageKey& key, const SelectionShares& shares) {
                setSelectionShares(feathered, m_maps, key, shares);
            });
        return feathered;
    }

private:
    /// Gives the mean side of a texel.
    float measureTriangles(const Document& document) {
        double area = 0;
        double texels = 0;
        m_triangles.resize(m_mesh.triangles.size());
        for (const Part& part : m_mesh.parts) {
            const dvec2 size = document.sets[part.material].size;
            for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
                const vec2* uv = &m_mesh.uvs[3 * triangle];
                const dvec2 b = dvec2(uv[1] - uv[0]) * size;
                const dvec2 c = dvec2(uv[2] - uv[0]) * size;
                const double count = std::abs(b.x * c.y - b.y * c.x) / 2;
                if (count == 0)
                    continue;
                const double own = glm::length(m_mesh.areaVector(triangle));
                m_triangles[triangle] = vec4(m_mesh.faceNormal(triangle), own / std::max(count, 1.0));
                area += own;
                texels += count;
            }
        }
        return static_cast<float>(std::sqrt(area / texels));
    }

    template <class VisitTexel, class FinishPage>
    void visitPages(const std::vector<PageKey>& keys, const Progress& progress, const VisitTexel& visit,
                    const FinishPage& finish) const {
        constexpr size_t batch = 16;
        for (size_t first = 0; first < keys.size(); first += batch) {
            progress.report(static_cast<double>(first) / static_cast<double>(keys.size()));
            std::vector<std::vector<TexelSheet>> pages(std::min(batch, keys.size() - first));
            parallelFor(pages.size(),
                        [&](size_t i) { pages[i] = m_maps.of(keys[first + i].canvas).sheets(keys[first + i].page()); });
            for (size_t i = 0; i < pages.size(); ++i) {
                SelectionShares shares = selectionSharesOf(m_coverage, keys[first + i]);
                for (const TexelSheet& sheet : pages[i]) {
                    for (int texel = 0; texel < texelsPerPage; ++texel) {
                        if (sheet.points[texel].triangleId)
                            visit(sheet.points[texel], shares[texel]);
                    }
                }
                finish(keys[first + i], shares);
            }
        }
    }

    ivec3 blockOf(vec3 point) const { return glm::floor(point / m_blockSize); }

    /// Finds the blocks that have different shares in or around them, and gives the pages that reach into those.
    std::vector<PageKey> findEdge(const Progress& progress) {
        constexpr uint8_t mixed = 3;
        SparseGrid<uint8_t> kinds;
        SparseGrid<uint8_t> onPage;
        std::map<PageKey, SparseGrid<uint8_t>> blocksOfPages;
        ivec3 last(0);
        uint8_t* kind = nullptr;
        visitPages(
            m_maps.pages(), progress,
            [&](const SurfacePoint& point, uint16_t share) {
                if (const ivec3 block = blockOf(point.position); std::exchange(last, block) != block || !kind)
                    kind = &onPage[block];
                *kind |= (share > 0 ? 1 : 0) | (share < wholeShare ? 2 : 0);
            },
            [&](const PageKey& key, const SelectionShares&) {
                for (const auto& [block, seen] : onPage)
                    kinds[block] |= seen;
                blocksOfPages[key] = std::exchange(onPage, {});
                kind = nullptr;
            });
        for (const auto& entry : kinds) {
            uint8_t around = 0;
            forEachAround(entry.first, [&](ivec3 block) {
                if (const auto found = kinds.find(block); found != kinds.end())
                    around |= found->second;
            });
            if (around == mixed)
                m_edgeBlocks[entry.first] = true;
        }
        m_cellSize = std::max(m_cellSize, m_blockSize * std::min(std::sqrt(m_edgeBlocks.size() / mostNodes), 0.2F));

        std::vector<PageKey> pages;
        for (const auto& [key, blocks] : blocksOfPages) {
            if (std::ranges::any_of(blocks, [&](const auto& entry) { return m_edgeBlocks.contains(entry.first); }))
                pages.push_back(key);
        }
        return pages;
    }

    bool isNearEdge(vec3 point) {
        if (const ivec3 block = blockOf(point); std::exchange(m_lastBlock, block) != block)
            m_lastIsNear = m_edgeBlocks.contains(block);
        return m_lastIsNear;
    }

    SparseGrid<NodeSums> gathered(const std::vector<PageKey>& pages, const Progress& progress) {
        SparseGrid<NodeSums> nodes;
        CellCursor cursor(nodes, m_cellSize);
        visitPages(
            pages, progress,
            [&](const SurfacePoint& point, uint16_t share) {
                if (!isNearEdge(point.position))
                    return;
                const vec4& triangle = m_triangles[point.triangleId - 1];
                const vec4 all = vec4(vec3(triangle), 1) * triangle.w;
                const NodeSums own{all * (static_cast<float>(share) / wholeShare), all};
                cursor.forEachNode(point.position, [&](NodeSums& node, float weight) { node.add(own, weight); });
            },
            [](const PageKey&, const SelectionShares&) {});
        return nodes;
    }

    static SparseGrid<NodeSums> blurred(const SparseGrid<NodeSums>& nodes) {
        SparseGrid<NodeSums> result(nodes.size());
        for (const auto& entry : nodes) {
            NodeSums& sums = result[entry.first];
            forEachAround(entry.first, [&](ivec3 node) {
                const ivec3 weights = 2 - glm::abs(node - entry.first);
                if (const auto found = nodes.find(node); found != nodes.end())
                    sums.add(found->second, static_cast<float>(weights.x * weights.y * weights.z));
            });
        }
        return result;
    }

    const CanvasImages& m_coverage;
    TexelMaps m_maps;
    const Mesh& m_mesh;
    std::vector<vec4> m_triangles; // the normal, and the area of a texel
    float m_cellSize = 0;
    float m_blockSize = 0;
    SparseGrid<bool> m_edgeBlocks;
    std::optional<ivec3> m_lastBlock;
    bool m_lastIsNear = false;
};

} // namespace

SharedSelection featheredSelection(const Document& document, float radius, const Progress& progress) {
    if (!document.selection || document.selection->coverage.empty())
        return document.selection;
    Selection feathered{Feather(document, radius).result(progress), document.selection->inverted};
    return feathered.coverage.empty() && !feathered.inverted ? nullptr
                                                             : std::make_shared<const Selection>(std::move(feathered));
}

} // namespace spolvero
