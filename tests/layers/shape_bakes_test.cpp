#include "geometry/tangents.h"
#include "rays/curvature.h"
#include "rays/ray_scene.h"
#include "rays/shape_bakes.h"
#include "support/balls.h"
#include "support/checks.h"
#include "support/generated_meshes.h"
#include "support/panel_scene.h"

#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// A floor, whose edge at x = 0 meets a wall that is as good as endless.
PanelScene floorAndWall() {
    return {{{.centre = {1, 0, 0}}, {.centre = {0, 0, 500}, .right = {0, 500, 0}, .up = {0, 0, 500}}}, 64};
}

Document ballOverFloor(double height) {
    Model model = *PanelScene({{.centre = {0, 0, -height}, .right = {4, 0, 0}, .up = {0, 4, 0}}}, 16).document.model;
    Mesh& mesh = model.mesh;
    const Mesh ball = Ball{.quads = 24}.model().mesh;
    mesh.parts.push_back({"ball", 2, static_cast<uint32_t>(ball.triangles.size()), 0, false});
    for (const uvec3 triangle : ball.triangles)
        mesh.triangles.push_back(triangle + 4U);
    mesh.positions.append_range(ball.positions);
    mesh.uvs.resize(3 * mesh.triangles.size());
    return documentOf(std::move(model), 300);
}

float lightAt(const Layer& layer, ivec2 texel) {
    return layer.pixels.begin()->second.texel(texel).r;
}

} // namespace

class ShapeBakesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tangentsFollowUAndBitangentsFollowV() {
        const Mesh mesh = Ball{.shuffle = 1}.model().mesh;
        const std::vector<vec3> normals = cornerNormals(mesh);
        const std::vector<vec4> tangents = cornerTangents(mesh, normals);
        for (size_t corner = 0; corner < tangents.size(); ++corner) {
            const size_t face = corner / 3;
            const vec2* uv = &mesh.uvs[3 * face];
            const glm::mat2x3 along =
                glm::mat2x3(mesh.corner(face, 1) - mesh.corner(face, 0), mesh.corner(face, 2) - mesh.corner(face, 0)) *
                glm::inverse(glm::mat2(uv[1] - uv[0], uv[2] - uv[0]));
            const vec3 tangent = tangents[corner];
            VERIFY_AT_MOST(std::abs(glm::dot(tangent, normals[corner])), 1e-5);
            VERIFY_AT_LEAST(glm::dot(tangent, glm::normalize(along[0])), 0.95);
            VERIFY_AT_LEAST(glm::dot(tangents[corner].w * glm::cross(normals[corner], tangent), along[1]), 0);
        }
    }

    void tangentsStayApartWhereUvsAreMirrored() {
        Mesh mesh;
        addSurface(mesh, {2, 1}, [](vec2 at) { return vec3(2 * at.x - 1, at.y, 0); });
        for (size_t corner = 0; corner < 12; ++corner)
            mesh.uvs.emplace_back(glm::abs(mesh.corner(corner / 3, corner % 3)));
        const std::vector<vec4> tangents = cornerTangents(mesh, cornerNormals(mesh));
        for (size_t corner = 0; corner < 12; ++corner)
            QCOMPARE(tangents[corner], vec4(1, 0, 0, 1) * (corner < 6 ? -1.0F : 1.0F));
    }

    void aDamagedMeshGetsUnitTangentsAndFiniteBakes() {
        Model model{.mesh = damaged(lumpyBall(4, 1), 2), .materials = {{}}};
        Mesh& mesh = model.mesh;
        for (size_t corner = 0; corner < 3 * mesh.triangles.size(); ++corner)
            mesh.uvs.emplace_back(corner % 21 < 3 ? vec2(0) : vec2(mesh.corner(corner / 3, corner % 3)) / 3.0F + 0.5F);
        mesh.parts = {{"", 0, static_cast<uint32_t>(mesh.triangles.size()), 0, true}};
        for (const vec4 tangent : cornerTangents(mesh, cornerNormals(mesh)))
            VERIFY_AT_MOST(std::abs(glm::length(vec3(tangent)) - 1), 1e-5);
        const Document document = documentOf(std::move(model), 32);
        QVERIFY(!occlusionLayer(document, {}).pixels.empty());
        QVERIFY(!curvatureMask(document, {.radius = 0.05F}).empty());
    }

    void findsTheNearestPointOfABox() {
        Mesh mesh;
        addBox(mesh, vec3(-1), vec3(1), 5);
        const RayScene scene(mesh);
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
        std::uniform_real_distribution<float> range(-3, 3);
        for (int i = 0; i < 500; ++i) {
            const vec3 point(range(random), range(random), range(random));
            const vec3 expected = glm::clamp(point, -1.0F, 1.0F);
            if (expected == point)
                continue;
            const RayHit found = scene.nearest(point, 10, {}, i % 300).value_or(RayHit());
            QVERIFY(found.spot);
            VERIFY_AT_MOST(glm::distance(found.spot.positionOn(mesh), expected), 2e-3);
            QVERIFY(!scene.nearest(point, 0.99F * glm::distance(point, expected)));
        }
    }

    void occlusionBesideAWallIsOneHalf() {
        const PanelScene scene = floorAndWall();
        const Layer layer = occlusionLayer(scene.document, {.distance = 1});
        QCOMPARE(layer.pixels.begin()->first.channel, Channel::Occlusion);
        for (const SurfaceTexel& at : surfaceTexels(scene.document)) {
            if (at.spot.triangle < 2)
                VERIFY_AT_MOST(std::abs(lightAt(layer, at.texel) - 0.5), 0.01);
        }
    }

    void aWallBeyondTheDistanceCastsNoShade() {
        const PanelScene scene = floorAndWall();
        const Layer layer = occlusionLayer(scene.document, {.distance = 1 / ShadedSurface(scene.document).size()});
        for (const PanelTexel& at : scene.texels()) {
            const double x = std::min(at.point.x, 1.0);
            const double hidden = (std::acos(x) - x * std::sqrt(1 - x * x)) / std::numbers::pi; // a disc's segment
            if (at.panel == 0)
                VERIFY_AT_MOST(std::abs(lightAt(layer, at.texel) - (1 - hidden)), 0.03);
        }
    }

    void occlusionUnderABallFollowsItsFormFactor_data() {
        QTest::addColumn<int>("quality");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("draft") << 0 << 0.025;
        QTest::newRow("normal") << 1 << 0.012;
        QTest::newRow("fine") << 2 << 0.006;
    }

    void occlusionUnderABallFollowsItsFormFactor() {
        QFETCH(int, quality);
        QFETCH(double, tolerance);
        const Document document = ballOverFloor(1.2);
        const Layer layer = occlusionLayer(document, {1, static_cast<BakeQuality>(quality)});
        const std::vector<SurfaceTexel> texels = surfaceTexels(document);
        double squares = 0;
        for (const SurfaceTexel& at : texels)
            squares += std::pow(lightAt(layer, at.texel) - (1 - 1.2 / std::pow(glm::length(at.position), 3)), 2);
        VERIFY_AT_MOST(std::sqrt(squares / texels.size()), tolerance);
    }

    void aSmoothlyShadedCubeShadesOnlyItsInside() {
        Document document = documentOf(Ball{.quads = 1}.model(), 64);
        for (const bool flipped : {false, true}) {
            document.parts[0].flipped = flipped;
            const Layer layer = occlusionLayer(document, {.distance = 1});
            for (const SurfaceTexel& at : surfaceTexels(document))
                VERIFY_AT_MOST(std::abs(lightAt(layer, at.texel) - !flipped), 1e-4);
        }
    }

    void unshadingDividesByTheLight() {
        const PanelScene scene = floorAndWall();
        const Layer layer = unshadingLayer(scene.document, {.distance = 1});
        QCOMPARE(layer.blend, BlendMode::Divide);
        const float shadedColour = 0.6F * std::pow(0.5F, 1 / 2.2F);
        for (const PanelTexel& at : scene.texels()) {
            if (at.panel == 0)
                VERIFY_AT_MOST(std::abs(shadedColour / texelOf(layer.pixels, at.texel).r - 0.6), 0.01);
        }
    }

    void curvatureOfASphereIsOneOverItsRadius() {
        for (const double radius : {1e-3, 2.0, 5e4}) {
            Document document = documentOf(Ball{.quads = 24, .radius = [&](dvec3) { return radius; }}.model(), 32);
            document.parts[0].flipped = radius == 2;
            const ShadedSurface surface(document);
            const Curvature curvature(surface, 0.1 * radius);
            for (const SurfaceTexel& at : surfaceTexels(document))
                VERIFY_AT_MOST(std::abs(curvature.at(surface.at(at.spot)) * radius - (radius == 2 ? -1 : 1)), 0.03);
        }
    }

    void masksShowOnACubesEdgesOrInARoomsCorners() {
        for (const bool isRoom : {false, true}) {
            const PanelScene scene(PanelScene::cube(1, isRoom), 192);
            const float width = 0.2F;
            const auto maskOf = [&](CurvedPlaces places) {
                return curvatureMask(scene.document, {width / std::sqrt(12.0F), 2, places});
            };
            QVERIFY(maskOf(isRoom ? CurvedPlaces::Edges : CurvedPlaces::Cavities).empty());
            const CanvasImages mask = maskOf(isRoom ? CurvedPlaces::Cavities : CurvedPlaces::Edges);
            for (const SurfaceTexel& at : surfaceTexels(scene.document)) {
                const vec3 gaps = 1.0F - glm::abs(at.position);
                const float toEdge = gaps.x + gaps.y + gaps.z - std::max({gaps.x, gaps.y, gaps.z});
                if (toEdge < 0.1 * width)
                    VERIFY_AT_LEAST(texelOf(mask, at.texel).a, 0.9);
                if (toEdge > 1.5 * width)
                    QCOMPARE(texelOf(mask, at.texel).a, 0.0F);
            }
        }
    }

    void theFarSideOfAThinWallIsNoEdge() {
        const PanelScene scene({{}, {.centre = {0, 0, -0.01}, .right = {-1, 0, 0}}}, 64);
        QVERIFY(curvatureMask(scene.document, {.radius = 0.05F}).empty());
    }

    void bakesCanBeCancelled() {
        const Document document = documentOf(Ball().model(), 64);
        for (const double limit : {0.0, 0.5}) {
            const Progress progress([&](double share) { return share < limit; });
            QVERIFY_THROWS_EXCEPTION(Cancelled, occlusionLayer(document, {}, progress));
            QVERIFY_THROWS_EXCEPTION(Cancelled, curvatureMask(document, {.radius = 0.05F}, progress));
        }
    }
};

QTEST_GUILESS_MAIN(ShapeBakesTest)
#include "shape_bakes_test.moc"
