#include "document/shape.h"
#include "gpu/headless_context.h"
#include "io/project_file.h"
#include "support/checks.h"
#include "support/lit_scene.h"
#include "support/scratch_folder.h"

#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

namespace {

SceneItem addBall(Document& document, vec3 centre, float radius, vec3 colour = vec3(1)) {
    return {true, addShape(document, {.transform = {centre, vec3(0), vec3(radius)}, .colour = colour})};
}

Light lightAt(LightKind kind, vec3 position, vec3 target) {
    return {.kind = kind, .position = position, .direction = glm::normalize(target - position), .coneAngle = 0.8F};
}

bool isRed(vec4 colour) {
    return colour.r > 0.3 && colour.r > 2 * colour.g;
}

} // namespace

class LitShapesTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void aTorusShadowHasItsHole() {
        // The torus lies half a unit over the panel, to the right of the shadow that it casts.
        LitScene scene({Panel()});
        const vec3 centre(0.9, 0, 0.5);
        addShape(scene.document,
                 {.transform = {centre, {90 * degree, 0, 0}, vec3(0.4F)}, .elements = {{Primitive::Torus}}});
        for (const LightKind kind : {LightKind::Directional, LightKind::Spot, LightKind::Point}) {
            const vec3 position = centre + vec3(0.8, 0, 0.8) * (kind == LightKind::Point ? 1.2F : 3.0F);
            scene.lighting.lights = {lightAt(kind, position, centre)};
            const Image picture = scene.picture();
            const auto brightnessBehind = [&](vec3 point) {
                const vec3 way = kind == LightKind::Directional ? centre - position : point - position;
                return picture.pixel(scene.pixelOf(point - way * (point.z / way.z))).g;
            };
            VERIFY_AT_LEAST(brightnessBehind(centre), 0.3);
            for (const vec3 toTube : {vec3(-0.28, 0, 0), vec3(0, 0.28, 0), vec3(0, -0.28, 0)})
                QCOMPARE(brightnessBehind(centre + toTube), 0.0F);
            VERIFY_AT_LEAST(brightnessBehind(centre + vec3(0, 0.48, 0)), 0.3);
        }
    }

    void aShapeIsLitAndTakesTheShadowOfTheMesh() {
        LitScene scene({{{1.5, 0, 2}, {0.1, 0, -0.1}, {0, 0.15, 0}}});
        addBall(scene.document, vec3(0), 0.8F);
        const vec3 toLight = glm::normalize(vec3(1.5, 0, 2));
        scene.lighting.lights = {{.direction = -toLight, .strength = 0.6F}};
        QCOMPARE(scene.shownAt(0.8F * toLight).g, 0.0F);
        const vec3 normal = glm::normalize(vec3(-0.2, 0.4, 1));
        VERIFY_AT_MOST(std::abs(lightOf(scene.shownAt(0.8F * normal)).g - 0.6 * glm::dot(normal, toLight)), 0.03);
    }

    void shapesAndTheMeshHideEachOtherAndShowThroughFilms() {
        LitScene scene({Panel()});
        scene.lighting.environment = evenEnvironment(0.5F);
        addBall(scene.document, {0, 0, -0.3}, 0.5F, {1, 0, 0});
        // It breaks through the panel in a disc of radius 0.4.
        QVERIFY(isRed(scene.shownAt({0.36, 0, 0})));
        const vec4 panel = scene.shownAt({0.44, 0, 0});
        QCOMPARE(panel, scene.shownAt({0.9, 0.9, 0}));
        QVERIFY(scene.easel.pick({64, 64}));

        const SceneItem bubble = addBall(scene.document, {0, 0, 1}, 0.4F);
        QVERIFY(!isRed(scene.shownAt(dvec3(0))));
        scene.lighting.previews[bubble] = {.kind = PreviewKind::SoapFilm, .showsScene = false};
        QVERIFY(isRed(scene.shownAt(dvec3(0))));
        removeShape(scene.document, bubble.number);
        QVERIFY(scene.document.lighting->previews.empty());

        const vec4 ball = scene.shownAt(dvec3(0));
        scene.fill({{Channel::Opacity, vec3(0.5F)}});
        VERIFY_AT_MOST(difference(scene.shownAt(dvec3(0)), ball), 0.005);
        VERIFY_AT_MOST(difference(scene.shownAt({0.43, 0, 0}), (ball + panel) / 2.0F), 0.06);
    }

    void shapesReflectAndAreReflectedAndAllIsSaved() {
        LitScene scene({Panel()});
        scene.lighting.environment = evenEnvironment(0.5F);
        scene.camera = pinholeAt({-3, 0, 4}, dvec3(0), {128, 128}, 200);
        scene.lighting.previews[{}] = {};
        QVERIFY(!isRed(scene.shownAt(dvec3(0))));
        addBall(scene.document, {3, 0, 4}, 1, {1, 0, 0});
        QVERIFY(isRed(scene.shownAt(dvec3(0))));

        const SceneItem mirror = addBall(scene.document, {0, 0, 1}, 0.4F);
        scene.lighting.previews = {{mirror, {}}};
        scene.camera = pinholeAt({-3, 0, 4}, {0, 0, 1}, {128, 128}, 600);
        scene.lighting.lights = {lightAt(LightKind::Spot, {0, 3, 3}, vec3(0))};
        const Image picture = scene.picture();
        QVERIFY(isRed(picture.pixel(scene.pixelOf({0, 0, 1.4}))));

        const ScratchFolder folder;
        Notices notices;
        writeProject(scene.document, folder / "lit.spolvero", notices);
        Easel reopened;
        reopened.setDocument(readProject(folder / "lit.spolvero"));
        reopened.setView({scene.camera});
        QVERIFY(reopened.snapshot({}) == picture);
    }

    void theFirstShapeBringsASun() {
        LitScene scene({Panel()});
        addBall(scene.document, {0, 0, 0.3}, 0.2F);
        scene.lighting = lightingOf(scene.document);
        const Light sun = scene.lighting.lights.at(0);
        const vec3 shadow = vec3(0, 0, 0.3) - sun.direction * (0.3F / sun.direction.z);
        VERIFY_AT_MOST(scene.shownAt(shadow).g, scene.shownAt({-0.7, 0.7, 0}).g - 0.1);
        scene.lighting.removeLight(0);
        setLighting(scene.document, scene.lighting);
        QVERIFY(lightingOf(scene.document).lights.empty());
    }
};

QTEST_APPLESS_MAIN(LitShapesTest)
#include "lit_shapes_test.moc"
