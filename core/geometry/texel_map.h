#pragma once

#include "geometry/mesh.h"
#include "image/tiled_image.h"

#include <optional>

namespace spolvero {

struct UvTriangle;

constexpr int texelsPerPage = pageSide * pageSide;

/// As shaders read it.
struct SurfacePoint {
    vec3 position;
    uint32_t triangleId; ///< The triangle's index plus one; 0 where there is no surface.
};

/// What lies under a tile's texels, for skipping it.
struct TileExtent {
    Box3 positions;
    Box3 normals;
};

/// One surface point under each texel of a page. Mirrored, stacked or repeating UVs give a page several sheets.
struct TexelSheet {
    std::unique_ptr<SurfacePoint[]> points; ///< Row by row, `pageSide` wide.
    std::array<TileExtent, tilesPerPage> tiles;
};

/// A TexelSheet in a small part of the memory, from which any tile can be written out quickly.
struct PackedSheet {
    /// Texels of one triangle, within a row of a tile.
    struct Run {
        uint32_t owner; ///< As in OwnerSheet, but never 0.
        uint8_t x, y, length;
    };
    std::array<std::vector<Run>, tilesPerPage> runs;
    std::array<TileExtent, tilesPerPage> tiles;

    size_t byteCount() const;
};

/// Whether a material's UVs cover its texture so many times over, as on a tiled floor, that only some of the repeats
/// can take paint.
bool repeatsTooOften(const Mesh& mesh, size_t material);

/// Which surface lies under each texel of one texture, page by page. Row 0 is at v = 1.
///
/// A texel that a triangle touches without holding its centre gets that triangle's nearest point, unless another
/// holds its centre. So islands have a rim, and triangles smaller than a texel get colour too.
/// Immutable and safe on any thread. The mesh must outlive it.
class TexelMap {
public:
    /// Maps the material's parts that have UVs: those in one UDIM tile or, without `udim`, all of them, wrapped.
    TexelMap(const Mesh& mesh, size_t material, ivec2 size, std::optional<int> udim = {});

    ivec2 size() const { return m_size; }
    ivec2 pageCount() const { return (m_size + pageSide - 1) / pageSide; }
    /// Those with surface on them.
    std::vector<ivec2> usedPages() const;
    /// Of the surface on a page; empty if it has none.
    const Box3& bounds(ivec2 page) const { return at(page).bounds; }

    std::vector<TexelSheet> sheets(ivec2 page) const;
    std::vector<PackedSheet> packedSheets(ivec2 page) const;
    /// Writes one tile of a sheet, from its first texel on, in rows that are `rowLength` apart.
    void unpack(ivec2 page, const PackedSheet& sheet, int slot, SurfacePoint* points, int rowLength) const;
    /// 255 for texels with surface and 0 for the gutter, `pageSide` wide. A triangle without area in UV takes no paint,
    /// but the texels that it shows, as on a palette, are not gutter.
    std::vector<uint8_t> coverage(ivec2 page) const;
    /// The same, quicker, from that page's sheets.
    std::vector<uint8_t> coverage(ivec2 page, const std::vector<PackedSheet>& sheets) const;
    /// Visits each texel with surface once, with the barycentric weights of its first surface point.
    void forEachTexel(ivec2 page,
                      const std::function<void(ivec2 texel, uint32_t triangle, dvec3 weights)>& visit) const;

private:
    /// A triangle, moved from one UV square into the texture.
    struct Placement {
        uint32_t triangle;
        glm::i16vec2 square;
    };
    class RunPlacer;
    struct Page {
        std::vector<Placement> placements;
        std::vector<uint16_t> kept; // texels that collapsed triangles show
        Box3 bounds;
    };

    const Page& at(ivec2 page) const { return m_pages[page.y * pageCount().x + page.x]; }
    ivec2 sizeOf(ivec2 page) const { return glm::min(m_size - page * pageSide, pageSide); }
    UvTriangle inTexels(Placement placement, ivec2 page) const;
    std::vector<UvTriangle> trianglesOf(ivec2 page) const;
    std::vector<uint8_t> keptTexels(ivec2 page) const;
    void place(uint32_t triangle, std::optional<int> udim);
    void keepTexelsOf(uint32_t triangle, std::optional<int> udim);
    void addToPages(Placement placement);
    Box3 measure(ivec2 page) const;
    dvec3 pointOf(uint32_t triangle, dvec3 weights) const;

    const Mesh* m_mesh;
    ivec2 m_size;
    size_t m_mostSheets;
    std::vector<Page> m_pages;
};

} // namespace spolvero
