#include "bake/padding.h"
#include "geometry/udim.h"
#include "support/checks.h"

#include <random>

using namespace spolvero;

namespace {

/// Each triangle lies in space where it lies in UV, so a texel's point says where it came from.
Mesh flatMesh(const std::vector<vec2>& uvs) {
    Mesh mesh{.uvs = uvs};
    for (const vec2 uv : uvs) {
        if (!std::ranges::contains(mesh.positions, vec3(uv, 0)))
            mesh.positions.emplace_back(uv, 0);
    }
    const auto vertexOf = [&](vec2 uv) {
        return std::ranges::find(mesh.positions, vec3(uv, 0)) - mesh.positions.begin();
    };
    for (size_t i = 0; i < uvs.size(); i += 3)
        mesh.triangles.emplace_back(vertexOf(uvs[i]), vertexOf(uvs[i + 1]), vertexOf(uvs[i + 2]));
    mesh.parts = {{"flat", 0, static_cast<uint32_t>(mesh.triangles.size()), 0, true}};
    return mesh;
}

std::vector<vec2> rectangle(vec2 low, vec2 high) {
    return {low, {high.x, low.y}, high, low, high, {low.x, high.y}};
}

std::vector<vec2> operator+(std::vector<vec2> first, const std::vector<vec2>& second) {
    first.append_range(second);
    return first;
}

std::vector<vec3> pointsUnder(const TexelMap& map, ivec2 texel) {
    std::vector<vec3> points;
    for (const TexelSheet& sheet : map.sheets(texel / pageSide)) {
        if (const SurfacePoint& point = sheet.points[texel.y % pageSide * pageSide + texel.x % pageSide];
            point.triangleId)
            points.push_back(point.position);
    }
    return points;
}

} // namespace

class TexelMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void trianglesThatShareEdgesCoverEachTexelOnce() {
        constexpr int cells = 12;
        const ivec2 size(300, 520);
        for (uint32_t seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<float> jitter(-0.2F, 0.2F);
            std::map<std::pair<int, int>, vec2> corners;
            const auto corner = [&](int x, int y) {
                const vec2 moved = x % cells && y % cells ? vec2(jitter(random), jitter(random)) : vec2(0);
                const vec2 uv = (vec2(x, y) + moved) / float{cells};
                // Every other mesh has its corners exactly on texel centres.
                const vec2 snapped = moved == vec2(0) ? uv : (glm::floor(uv * vec2(size)) + 0.5F) / vec2(size);
                return corners.try_emplace({x, y}, seed % 2 ? uv : snapped).first->second;
            };
            std::vector<vec2> uvs;
            for (int i = 0; i < cells * cells; ++i) {
                const int x = i % cells;
                const int y = i / cells;
                uvs = uvs + std::vector{corner(x, y), corner(x + 1, y),     corner(x + 1, y + 1),
                                        corner(x, y), corner(x + 1, y + 1), corner(x, y + 1)};
            }
            const Mesh mesh = flatMesh(uvs);
            const TexelMap map(mesh, 0, size);
            QCOMPARE(map.usedPages().size(), 6U);
            for (const ivec2 page : map.usedPages()) {
                const std::vector<TexelSheet> sheets = map.sheets(page);
                QCOMPARE(sheets.size(), 1U);
                for (int i = 0; i < texelsPerPage; ++i) {
                    const vec2 share = (vec2(page * pageSide + ivec2(i % pageSide, i / pageSide)) + 0.5F) / vec2(size);
                    const SurfacePoint& point = sheets[0].points[i];
                    QCOMPARE(point.triangleId != 0, share.x < 1 && share.y < 1);
                    QVERIFY(!point.triangleId || glm::distance(point.position, vec3(share.x, 1 - share.y, 0)) < 1e-6F);
                }
            }
        }
    }

    void packedSheetsBoundTheirPointsAndCoverTheSameTexels() {
        std::mt19937 random(5);
        std::uniform_real_distribution<float> anywhere(0, 1);
        for (const float width : {0.002F, 0.03F, 0.5F}) {
            std::vector<vec2> uvs;
            for (int i = 0; i < 60; ++i) {
                const vec2 first(anywhere(random), anywhere(random));
                for (int k = 0; k < 3; ++k)
                    uvs.push_back(glm::mix(first, vec2(anywhere(random), anywhere(random)), width));
            }
            const Mesh mesh = flatMesh(uvs);
            const TexelMap map(mesh, 0, {300, 400});
            for (const ivec2 page : map.usedPages()) {
                QVERIFY(map.coverage(page, map.packedSheets(page)) == map.coverage(page));
                for (const TexelSheet& sheet : map.sheets(page)) {
                    for (int i = 0; i < texelsPerPage; ++i) {
                        const Box3& box =
                            sheet.tiles[slotOfTile(ivec2(i % pageSide, i / pageSide) / tileSide)].positions;
                        const vec3 at = sheet.points[i].position;
                        QVERIFY(!sheet.points[i].triangleId || box.overlaps({at - 1e-6F, at + 1e-6F}));
                    }
                }
            }
        }
    }

    void aTriangleSmallerThanATexelGetsOne() {
        const Mesh mesh = flatMesh({{0.501F, 0.501F}, {0.502F, 0.501F}, {0.501F, 0.502F}});
        const std::vector<vec3> points = pointsUnder(TexelMap(mesh, 0, ivec2(16)), {8, 7});
        QCOMPARE(points.size(), 1U);
        VERIFY_AT_MOST(glm::distance(points[0], vec3(0.5015F, 0.5015F, 0)), 1e-6);
    }

    void aTriangleWithoutUvAreaGetsNone() {
        const Mesh mesh = flatMesh({{0.1F, 0.5F}, {0.9F, 0.5F}, {0.4F, 0.5F}});
        QVERIFY(TexelMap(mesh, 0, ivec2(16)).usedPages().empty());
    }

    void paddingLeavesThePaletteTexelThatACollapsedTriangleShows() {
        Mesh mesh = flatMesh(rectangle({0.1F, 0.1F}, {0.3F, 0.3F}));
        std::fill(mesh.uvs.begin() + 3, mesh.uvs.end(), vec2(0.78F));
        Image image = Image::filled(ivec2(16), SampleType::Byte, vec4(1));
        image.setPixel({12, 3}, {0, 0, 1, 1});
        const TexelMap map(mesh, 0, ivec2(16));
        padGutter(image, map);
        QCOMPARE(image.pixel({12, 3}), vec4(0, 0, 1, 1));
        QCOMPARE(image.pixel({13, 4}), vec4(0, 0, 1, 1));
        QVERIFY(pointsUnder(map, {12, 3}).empty());
    }

    void aTiledFloorCostsFewSheets() {
        const Mesh floor = flatMesh(rectangle({0, 0}, {20, 20}));
        QVERIFY(repeatsTooOften(floor, 0));
        QCOMPARE(TexelMap(floor, 0, ivec2(16)).sheets({0, 0}).size(), 8U);
        const Mesh fourTiles = flatMesh(rectangle({0, 0}, {4, 4}));
        QVERIFY(!repeatsTooOften(fourTiles, 0));
        QCOMPARE(pointsUnder(TexelMap(fourTiles, 0, ivec2(16)), {3, 5}).size(), 16U);
    }

    void uvsWrapOrFallInTheirTiles() {
        const Mesh mesh = flatMesh(rectangle({0.5, 0}, {1.75, 1}) + rectangle({-1, 0}, {-0.75, 1}));
        const TexelMap wrapped(mesh, 0, ivec2(16));
        QCOMPARE(pointsUnder(wrapped, {1, 8}).size(), 2U);
        QCOMPARE(pointsUnder(wrapped, {6, 8}).size(), 1U);
        QCOMPARE(pointsUnder(wrapped, {10, 8}).size(), 2U);
        QCOMPARE(pointsUnder(TexelMap(mesh, 0, ivec2(16), 1002), {10, 8}),
                 std::vector{vec3(1 + 10.5 / 16, 7.5 / 16, 0)});
        QCOMPARE(pointsUnder(TexelMap(mesh, 0, ivec2(16), 1001), {1, 8}),
                 std::vector{vec3(-1 + 1.5 / 16, 7.5 / 16, 0)});
    }

    void udimTilesAreDetected() {
        const auto squares = [](const std::vector<vec2>& uvs) { return findUvSquares(flatMesh(uvs), 0); };
        QCOMPARE(squares(rectangle({0, 0}, {1, 1})).udims, std::vector{1001});
        QVERIFY(!squares(rectangle({0, 0}, {1, 1.0007F})).looksLikeUdim);
        const UvSquares apart = squares(rectangle({0, 0}, {0.9F, 1}) + rectangle({1, 1}, {2, 2.01F}));
        QVERIFY(apart.looksLikeUdim);
        QCOMPARE(apart.udims, (std::vector{1001, 1012}));
        QVERIFY(!squares(rectangle({0, 0}, {1, 1}) + rectangle({1, 0}, {2, 1})).looksLikeUdim); // one island, repeating
        QVERIFY(!squares(rectangle({0, 0}, {3, 3})).looksLikeUdim);
    }

    void paddingCopiesTheNearestSurfaceWithinReach() {
        const ivec2 size(270, 40);
        for (uint32_t seed = 0; seed < 4; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<float> share(0.05F, 0.9F);
            std::vector<vec2> uvs;
            for (int island = 0; island < 5; ++island) {
                const vec2 corner(share(random), share(random));
                uvs = uvs + std::vector{corner, corner + vec2(0.05F, 0.02F), corner + vec2(0.01F, 0.1F)};
            }
            const Mesh mesh = flatMesh(uvs);
            const TexelMap map(mesh, 0, size);
            std::vector<vec2> surface;
            for (const ivec2 page : map.usedPages())
                map.forEachTexel(page, [&](ivec2 texel, uint32_t, dvec3) { surface.emplace_back(texel); });
            Image image = Image::filled(size, SampleType::Float, vec4(0));
            for (const vec2 texel : surface)
                image.setPixel(texel, vec4(texel, 0, 1));

            const std::optional<int> reach = seed % 2 ? std::optional(5) : std::nullopt;
            padGutter(image, map, reach);
            for (int i = 0; i < size.x * size.y; ++i) {
                const ivec2 texel(i % size.x, i / size.x);
                float nearest = 1e9F;
                for (const vec2 other : surface)
                    nearest = std::min(nearest, glm::distance(vec2(texel), other));
                const vec4 got = image.pixel(texel);
                QCOMPARE(got.a == 1, nearest <= static_cast<float>(reach.value_or(1000)));
                QVERIFY(got.a == 0 || glm::distance(vec2(got), vec2(texel)) == nearest);
            }
        }
    }
};

QTEST_APPLESS_MAIN(TexelMapTest)
#include "texel_map_test.moc"
