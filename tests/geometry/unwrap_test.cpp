#include <QTest>

#include "base/error.h"
#include "geometry/disjoint_sets.h"
#include "geometry/unwrap.h"
#include "support/generated_meshes.h"
#include "support/layout_measures.h"

#include <map>
#include <numeric>
#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

Unwrapping unwrapAll(const Mesh& mesh, int side, const Progress& progress = {}) {
    std::vector<uint32_t> triangles(mesh.triangles.size());
    std::ranges::iota(triangles, 0U);
    return unwrap(mesh, triangles, side, progress);
}

Mesh surface(ivec2 quads, const std::function<vec3(vec2)>& positionAt) {
    Mesh mesh;
    addSurface(mesh, quads, positionAt);
    return mesh;
}

Mesh boxes(int count, int quadsPerSide = 1) {
    Mesh mesh;
    for (int i = 0; i < count; ++i)
        addBox(mesh, vec3(2 * i, 0, 0), vec3(2 * i + 1, 1 + i % 3, 1 + i % 2), quadsPerSide);
    return mesh;
}

Mesh scaled(Mesh mesh, float factor) {
    for (vec3& position : mesh.positions)
        position *= factor;
    return mesh;
}

Mesh doubled(Mesh mesh, bool reversed) {
    const std::vector<uvec3> once = mesh.triangles;
    for (const uvec3 triangle : once)
        mesh.triangles.push_back(reversed ? uvec3(triangle.x, triangle.z, triangle.y) : triangle);
    return mesh;
}

void verifySound(const LayoutMeasures& measures) {
    QCOMPARE(measures.mirrored, 0U);
    QCOMPARE(measures.outside, 0U);
    QCOMPARE(measures.overlaps, 0U);
    QCOMPARE_LT(measures.lostShare, 1e-6);
}

} // namespace

class UnwrapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsItsPromises_data() {
        QTest::addColumn<Mesh>("mesh");
        QTest::addColumn<int>("mostCharts");
        QTest::addColumn<double>("mostStretch");
        QTest::newRow("cube") << boxes(1) << 6 << 1e-4;
        QTest::newRow("boxes") << boxes(7, 3) << 42 << 1e-4;
        QTest::newRow("torus") << torus(48) << 40 << 0.1;
        QTest::newRow("tiny") << scaled(lumpyBall(8, 1), 1e-12F) << 40 << 0.1;
        QTest::newRow("huge") << scaled(lumpyBall(8, 1), 1e12F) << 40 << 0.1;
        QTest::newRow("every face twice") << doubled(lumpyBall(8, 2), false) << 60 << 0.1;
        QTest::newRow("every face from both sides") << doubled(lumpyBall(8, 2), true) << 60 << 0.1;
        QTest::newRow("ribbon") << surface({200, 2}, [](vec2 at) { return vec3(40 * at.x, at.y, 0); }) << 40 << 1e-3;
        // Faces one way throughout, and lies on itself when flattened.
        QTest::newRow("spiral ramp") << surface({6, 240}, [](vec2 at) {
            return vec3((1 + at.x) * std::cos(20 * at.y), (1 + at.x) * std::sin(20 * at.y), 0.2F * at.y);
        }) << 60 << 0.1;
        for (uint32_t seed = 1; seed <= 4; ++seed) {
            QTest::addRow("soup %u", seed) << soup(lumpyBall(12, seed), seed) << 40 << 0.1;
            QTest::addRow("rough %u", seed) << roughened(lumpyBall(24, seed), 0.4F, seed) << 60 << 0.2;
            QTest::addRow("damaged %u", seed) << soup(damaged(lumpyBall(16, seed), seed), seed) << 100 << 0.1;
        }
    }

    void keepsItsPromises() {
        QFETCH(Mesh, mesh);
        QFETCH(int, mostCharts);
        QFETCH(double, mostStretch);
        const Unwrapping result = unwrapAll(mesh, 2048);
        const LayoutMeasures measures = measureLayout(mesh, result.uvs, 1024);
        verifySound(measures);
        QCOMPARE_GE(measures.usedShare, 0.65);
        QCOMPARE_LT(std::abs(measures.usedShare - result.usedShare), 1e-3);
        QCOMPARE_LE(static_cast<int>(result.chartCount), mostCharts);
        QCOMPARE_LT(measures.meanStretch, mostStretch);
        QCOMPARE_LT(measures.strainedShare, 0.02);
    }

    void survivesRandomTriangles() {
        for (uint32_t seed = 0; seed < 40; seed += 4) {
            std::mt19937 random(seed);
            Mesh mesh;
            // Few places, so that edges are shared many times over and corners fall in line.
            for (uint32_t i = 0; i < 4 + seed; ++i)
                mesh.positions.push_back({random() % 4, random() % 4, random() % (1 + seed % 3)});
            for (uint32_t i = 0; i < 5 + 4 * seed; ++i)
                mesh.triangles.push_back(uvec3{random(), random(), random()} % (4 + seed));
            verifySound(measureLayout(mesh, unwrapAll(mesh, 256).uvs, 256));
        }
    }

    void leavesGutters_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("gutter");
        QTest::newRow("small") << 128 << 2;
        QTest::newRow("odd") << 1500 << 2;
        QTest::newRow("large") << 2048 << 4;
    }

    void leavesGutters() {
        QFETCH(int, side);
        QFETCH(int, gutter);
        const Mesh mesh = torus(30);
        const Unwrapping result = unwrapAll(mesh, side);
        QCOMPARE_GE(result.gutter, gutter);

        DisjointSets charts(mesh.triangles.size());
        std::map<std::pair<float, float>, uint32_t> firstAt;
        for (uint32_t corner = 0; corner < result.uvs.size(); ++corner)
            charts.join(corner / 3,
                        firstAt.try_emplace({result.uvs[corner].x, result.uvs[corner].y}, corner / 3).first->second);
        const std::vector<int> triangles = measureLayout(mesh, result.uvs, side).triangles;
        size_t tooNear = 0;
        for (int texel = 0; texel < side * side; ++texel) {
            for (int dy = 0; dy <= gutter && triangles[texel] >= 0; ++dy) {
                for (int dx = -gutter; dx <= gutter; ++dx) {
                    const int other = triangles[(texel / side + dy) % side * side + (texel + dx + side) % side];
                    tooNear += other >= 0 && charts.find(other) != charts.find(triangles[texel]);
                }
            }
        }
        QCOMPARE(tooNear, 0U);
    }

    void givesTheSameResultEachTime() {
        const Mesh mesh = damaged(roughened(lumpyBall(16, 5), 0.4F, 5), 5);
        QVERIFY(unwrapAll(mesh, 512).uvs == unwrapAll(mesh, 512).uvs);
    }

    void laysOutOnlyTheTrianglesAskedFor() {
        const Mesh mesh = boxes(2);
        const std::vector<uint32_t> triangles{13, 12};
        const Unwrapping result = unwrap(mesh, triangles, 256);
        QCOMPARE(result.uvs.size(), 6U);
        const auto density = [&](int k) {
            return glm::distance(result.uvs[0], result.uvs[k]) / glm::distance(mesh.corner(13, 0), mesh.corner(13, k));
        };
        QCOMPARE_LT(std::abs(density(1) / density(2) - 1), 1e-4);
    }

    void givesPointsToTrianglesWithoutArea() {
        const Mesh mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {NAN, 0, 1}},
                        .triangles = {{0, 1, 2}, {0, 0, 1}, {0, 1, 3}}};
        QVERIFY(unwrapAll(mesh, 64).uvs == std::vector<vec2>(9, vec2(0)));
        QVERIFY(unwrapAll({}, 64).uvs.empty());
    }

    void refusesATextureThatIsTooSmall() { QVERIFY_THROWS_EXCEPTION(Error, unwrapAll(boxes(20), 16)); }

    void canBeCancelled() {
        for (const double at : {0.1, 0.6, 0.87})
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     unwrapAll(torus(30), 256, Progress([&](double share) { return share < at; })));
    }
};

QTEST_APPLESS_MAIN(UnwrapTest)
#include "unwrap_test.moc"
