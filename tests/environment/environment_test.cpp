#include "base/error.h"
#include "camera/cube_faces.h"
#include "composite/flatten.h"
#include "gpu/headless_context.h"
#include "io/environment_file.h"
#include "io/image_file.h"
#include "lighting/environment_bake.h"
#include "render/surroundings.h"
#include "support/checks.h"
#include "support/lit_scene.h"
#include "support/scratch_folder.h"

#include <QTest>
#include <glm/trigonometric.hpp>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// Front, right, back, left, up, down: where each lies in the scene, and its colour.
constexpr std::array<dvec3, 6> faceWays{{{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
constexpr std::array<vec3, 6> faceColours{
    {{0.8, 0, 0}, {0, 0.8, 0}, {0, 0, 0.8}, {0.8, 0.8, 0}, {0, 0.8, 0.8}, {0.8, 0, 0.8}}};

Environment sixColours() {
    std::vector<Image> faces;
    faces.reserve(faceColours.size());
    for (const vec3 colour : faceColours)
        faces.push_back(Image::filled(ivec2(128), SampleType::Byte, vec4(colour, 1)));
    return {.picture = std::make_shared<const Image>(panoramaOfFaces(faces))};
}

/// Nothing near an edge of the cube, where two faces mix.
std::optional<vec3> faceColourAlong(dvec3 way) {
    for (size_t face = 0; face < faceWays.size(); ++face) {
        const double along = glm::dot(way, faceWays.at(face));
        const dvec3 across = glm::abs(way - along * faceWays.at(face));
        if (std::max({across.x, across.y, across.z}) < 0.9 * along)
            return faceColours.at(face);
    }
    return std::nullopt;
}

/// An sRGB colour for each direction of the scene, with no symmetry.
vec3 skyAlong(dvec3 way) {
    way = glm::normalize(way);
    return vec3(0.45 + 0.3 * glm::sin(2.0 * way + dvec3(way.y, way.z, way.x)));
}

vec3 skyInCamera(dvec3 way) {
    return skyAlong({way.x, -way.y, -way.z});
}

Environment sky() {
    return environmentOf([](vec3 way) { return linearFromSrgb(skyInCamera(way)); });
}

float differenceOf(vec3 a, vec3 b) {
    return difference(vec4(a, 0), vec4(b, 0));
}

/// That which 99 pixels in 100 stay within. The smoothing of outlines can magnify rounding in the others.
float usualDifference(const Image& a, const Image& b) {
    std::vector<float> differences;
    for (int i = 0; i < a.size().x * a.size().y; ++i) {
        const ivec2 pixel(i % a.size().x, i / a.size().x);
        differences.push_back(difference(a.pixel(pixel), b.pixel(pixel)));
    }
    std::ranges::sort(differences);
    return differences[differences.size() * 99 / 100];
}

/// A wide mirror that faces +z, and a small panel that glows red beside the camera, which only the mirror shows.
struct MirrorScene : LitScene {
    MirrorScene() : LitScene({Panel(), {{3, 0, 4}, {0, 0, 0.6}, {0, 0.6, 0}}}) {
        Model model = *document.model;
        model.materials.push_back({.colour = {0, 0, 0, 1}});
        model.materials[1].maps[Channel::Emissive].factor = {0.8F, 0, 0};
        model.mesh.parts[1].material = 1;
        document = newDocument(std::make_shared<const Model>(std::move(model)), {.textureSide = 64});
        lighting.previews[{}] = {};
        camera = pinholeAt({-3, 0, 4}, dvec3(0), {128, 128}, 200);
    }
};

} // namespace

Q_DECLARE_METATYPE(Light)

class EnvironmentTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void mirrorsAndGlassBendRaysTowardsTheRightFaces() {
        for (const PreviewKind kind : {PreviewKind::Mirror, PreviewKind::Glass}) {
            LitScene scene(PanelScene::cube(0.7, false));
            scene.lighting.environment = sixColours();
            constexpr double index = 1.3;
            for (uint32_t part = 0; part < 6; ++part)
                scene.lighting.previews[{false, part}] = {.kind = kind, .refractiveIndex = index, .showsScene = false};
            std::set<std::tuple<float, float, float>> met;
            for (const dvec3 side : faceWays) {
                const dvec3 eye =
                    2.6 * side + 1.3 * dvec3(side.y, side.z, side.x) - 1.1 * dvec3(side.z, side.x, side.y);
                scene.camera = pinholeAt(eye, dvec3(0), {128, 128}, 130);
                const Image picture = scene.picture();
                for (const dvec3 normal : faceWays) {
                    const dvec3 ray = glm::normalize(0.7 * normal - eye);
                    const auto reflected = faceColourAlong(glm::reflect(ray, normal));
                    const auto refracted = faceColourAlong(glm::refract(ray, normal, 1 / index));
                    if (glm::dot(ray, normal) > -0.2 || !reflected || !refracted)
                        continue;
                    const double headOn = std::pow((index - 1) / (index + 1), 2);
                    const double fresnel = std::lerp(headOn, 1.0, std::pow(1 + glm::dot(ray, normal), 5));
                    const vec3 expected = glm::mix(linearFromSrgb(*refracted), linearFromSrgb(*reflected),
                                                   kind == PreviewKind::Mirror ? 1.0F : static_cast<float>(fresnel));
                    VERIFY_AT_MOST(
                        differenceOf(linearFromSrgb(vec3(picture.pixel(scene.pixelOf(0.7 * normal)))), expected), 0.01);
                    const vec3 main = kind == PreviewKind::Mirror ? *reflected : *refracted;
                    met.emplace(main.r, main.g, main.b);
                }
            }
            QCOMPARE(met.size(), faceWays.size());
        }
    }

    void theBackgroundShowsTheFacesAndTurns() {
        LitScene scene({{.centre = {30, 30, 30}}});
        scene.lighting.environment = sixColours();
        scene.lighting.background = BackgroundKind::Shown;
        for (size_t face = 0; face < faceWays.size(); ++face) {
            scene.camera = pinholeAt(dvec3(0), faceWays.at(face) + 0.01, {32, 32}, 50);
            VERIFY_AT_MOST(differenceOf(scene.picture().pixel({16, 16}), faceColours.at(face)), 0.005);
        }
        scene.camera = pinholeAt(dvec3(0), faceWays[0], {32, 32}, 50);
        scene.lighting.rotation = 90 * degree;
        VERIFY_AT_MOST(differenceOf(scene.picture().pixel({16, 16}), faceColours[1]), 0.005);
        scene.lighting.background = BackgroundKind::Blurred;
        scene.lighting.backgroundBlur = 0.8F;
        VERIFY_AT_LEAST(scene.picture().pixel({16, 16}).r, 0.3);
    }

    void matteAndRoughSurfacesAverageTheEnvironment() {
        // The light rises linearly towards +z, so a lobe about that axis gives back its mean cosine.
        LitScene scene({Panel()});
        scene.lighting.environment = environmentOf([](vec3 way) { return vec3(0.35F - 0.3F * way.z); });
        for (const float metallic : {0.0F, 1.0F}) {
            scene.fill({{Channel::Roughness, vec3(1)}, {Channel::Metallic, vec3(metallic)}});
            VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), vec3(0.35 + 0.3 * 2 / 3)), 0.012);
        }
        scene.fill({{Channel::Roughness, vec3(0)}});
        VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), vec3(0.65F)), 0.008);
    }

    void aPanoramaItsFacesAndItsMirrorBallGiveOnePicture() {
        const ScratchFolder folder;
        writeImage(*sky().picture, folder.path() / "sky.exr");
        std::vector<Path> faces = faceFilesFor(folder.path() / "sky.png");
        for (size_t face = 0; const Camera& camera : cubeFaceCameras({}, 64)) {
            writeImage(drawn(ivec2(64),
                             [&](dvec2 pixel) {
                                 return vec4(skyInCamera(camera.pose.toWorld(camera.lens->unproject(pixel).value())),
                                             1);
                             }),
                       faces[face++]);
        }
        std::ranges::sort(faces);
        writeImage(drawn(ivec2(256),
                         [](dvec2 pixel) {
                             const dvec2 at = pixel / 128.0 - 1.0;
                             const dvec3 normal =
                                 glm::normalize(dvec3(at, std::sqrt(std::max(1 - glm::dot(at, at), 0.0)) * -1));
                             return vec4(skyInCamera(glm::reflect(dvec3(0, 0, 1), normal)), 1);
                         }),
                   folder.path() / "ball.png");

        LitScene scene(PanelScene::cube(0.5, false));
        scene.fill({{Channel::Roughness, vec3(0.4F)}, {Channel::Metallic, vec3(0.5F)}});
        scene.lighting.background = BackgroundKind::Shown;
        scene.camera = pinholeAt({1.5, 1, -2}, dvec3(0), {128, 128}, 90);
        const auto pictureIn = [&](const std::vector<Path>& files, EnvironmentLayout layout) {
            scene.lighting.environment = readEnvironment(files, layout);
            return scene.picture();
        };
        const Image ofPanorama = pictureIn({folder.path() / "sky.exr"}, EnvironmentLayout::AllAround);
        VERIFY_AT_MOST(differenceOf(ofPanorama.pixel({10, 20}),
                                    skyAlong(dvec3(-53.5, -43.5, 90) * scene.camera.pose.cameraFromWorld)),
                       0.006);
        VERIFY_AT_MOST(usualDifference(pictureIn(faces, EnvironmentLayout::AllAround), ofPanorama), 0.012);
        VERIFY_AT_MOST(
            usualDifference(pictureIn({folder.path() / "ball.png"}, EnvironmentLayout::MirrorBall), ofPanorama), 0.025);

        QVERIFY_THROWS_EXCEPTION(Error, readEnvironment({faces[0]}, EnvironmentLayout::AllAround));
        QVERIFY_THROWS_EXCEPTION(Error, readEnvironment({faces[0], faces[1]}, EnvironmentLayout::AllAround));
        QVERIFY_THROWS_EXCEPTION(Error, readEnvironment({folder.path() / "sky.exr"}, EnvironmentLayout::Matcap));
    }

    void facesAreKnownByNamesWithoutASeparator() {
        const std::vector<Path> ordered{"SkyFront.png", "SkyRight.png", "SkyBack.png",
                                        "SkyLeft.png",  "SkyUp.png",    "SkyDown.png"};
        QVERIFY(inFaceOrder({ordered.rbegin(), ordered.rend()}) == ordered);
    }

    void eachLightCastsItsShadow_data() {
        QTest::addColumn<Light>("light");
        const vec3 down = glm::normalize(vec3(-0.5, 0.1, -1));
        QTest::newRow("directional") << Light{.direction = down};
        QTest::newRow("spot") << Light{LightKind::Spot, true, {1, -0.2, 2}, down, vec3(1), 0.4F, 0.9F};
        QTest::newRow("far point") << Light{.kind = LightKind::Point, .position = {1.5, 0, 3}, .strength = 0.8F};
        QTest::newRow("near point") << Light{.kind = LightKind::Point, .position = {0.7, 0.2, 1.1}, .strength = 0.15F};
    }

    void eachLightCastsItsShadow() {
        QFETCH(Light, light);
        LitScene scene({Panel(), {{0.3, 0, 0.5}, {0.15, 0, 0}, {0, 0.2, 0}}}, 32);
        scene.fill({{Channel::Roughness, vec3(1)}});
        scene.lighting.lights = {{.strength = 0}, light};
        const Image picture = scene.picture();
        const auto isShadowed = [&](dvec3 point) {
            const dvec3 toLight =
                light.kind == LightKind::Directional ? dvec3(-light.direction) : dvec3(light.position) - point;
            const dvec3 at = point + toLight * (0.5 / toLight.z);
            return std::abs(at.x - 0.3) < 0.15 && std::abs(at.y) < 0.2;
        };
        std::vector<dvec3> shadowed;
        for (int i = 0; i < 40 * 40; ++i) {
            const dvec3 point(dvec2(ivec2(i % 40, i / 40)) / 22.0 - 0.9, 0);
            bool isClear = true;
            for (const dvec3 step : {dvec3(1, 1, 0), dvec3(1, -1, 0), dvec3(-1, 1, 0), dvec3(-1, -1, 0)})
                isClear &= isShadowed(point + 0.04 * step) == isShadowed(point) &&
                           scene.sees(scene.camera, point + 0.06 * step);
            if (!isClear)
                continue;
            QCOMPARE(picture.pixel(scene.pixelOf(point)).g == 0, isShadowed(point));
            if (isShadowed(point))
                shadowed.push_back(point);
        }
        VERIFY_AT_LEAST(shadowed.size(), 15);
        scene.style.paintToolIsActive = true;
        VERIFY_AT_LEAST(scene.shownAt(shadowed[0]).g, 0.2);
        scene.style.effectsWhilePainting = true;
        QVERIFY(scene.picture() == picture);
    }

    void aSpotFallsOffWithDistanceAndEndsAtItsCone() {
        LitScene scene({Panel()});
        scene.fill({{Channel::Roughness, vec3(1)}});
        const float diagonal = std::sqrt(8.0F);
        scene.lighting.lights = {{LightKind::Spot, true, {0, 0, diagonal}, {0, 0, -1}, vec3(1), 0.6F, 0.2F}};
        VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), vec3(0.6F * 0.97F)), 0.008);
        QCOMPARE(scene.shownAt({0.65, 0, 0}).g, 0.0F);
        scene.lighting.lights[0].position.z *= 2;
        VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), vec3(0.15F * 0.97F)), 0.004);
    }

    void aMixedPreviewAndASoapFilmKeepSomeOfWhatTheyCover() {
        LitScene scene({{{0, 0, 1}, {0.4, 0, 0}, {0, 0.4, 0}}, Panel()});
        scene.fill({{Channel::Emissive, {0.8F, 0, 0}}, {Channel::BaseColour, vec3(0)}, {Channel::Metallic, vec3(1)}});
        scene.lighting.environment = environmentOf([](vec3) { return vec3(0, 0.5F, 0); });
        scene.lighting.previews[{}] = {.kind = PreviewKind::Mixed, .reflectedShare = 0.4F, .showsScene = false};
        VERIFY_AT_MOST(
            differenceOf(linearFromSrgb(vec3(scene.shownAt(dvec3(0)))), {0.6F * linearFromSrgb(0.8F), 0.2F, 0}), 0.008);
        scene.lighting.previews[{}].kind = PreviewKind::SoapFilm;
        const vec4 film = scene.shownAt(dvec3(0));
        VERIFY_AT_MOST(std::abs(film.r - 0.8 * 0.8), 0.01);
        VERIFY_AT_LEAST(film.g, 0.06);
    }

    void aNeighbourAppearsInTheReflection() {
        MirrorScene scene;
        VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), {0.8F, 0, 0}), 0.01);
        QCOMPARE(scene.shownAt({0, 0.9, 0}), vec4(0, 0, 0, 1));
        scene.fill({{Channel::Emissive, {0, 0.7F, 0}}});
        VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), {0, 0.7F, 0}), 0.01);

        const std::vector<Image> faces = picturesAround(scene.document, {}, true, 32);
        VERIFY_AT_MOST(differenceOf(faces.at(2).pixel({4, 16}), {0, 0.7F, 0}), 0.01);
        QCOMPARE(faces.at(2).pixel({28, 16}), vec4(0, 0, 0, 1));
        VERIFY_AT_MOST(differenceOf(picturesAround(scene.document, {}, false, 64).at(0).pixel({229, 64}), {0, 0.7F, 0}),
                       0.01);

        scene.lighting.previews[{}].showsScene = false;
        QCOMPARE(scene.shownAt(dvec3(0)), vec4(0, 0, 0, 1));
    }

    void itIsCapturedAgainOnlyWhenTheOthersChange() {
        MirrorScene scene;
        setLighting(scene.document, scene.lighting);
        Workbench bench(scene.document);
        Illumination illumination;
        Scenery scenery(bench, bench.surface, illumination);
        Surroundings surroundings;
        const auto capturesFor = [&](const ViewStyle& style) {
            setLighting(bench.document, scene.lighting);
            scenery.update(style, {});
            return surroundings.update(scenery);
        };
        const auto paintOn = [&](int set) {
            bench.document.addLayer("paint").pixels[{set}].setTile({0, 0}, std::make_shared<Tile>());
        };
        QCOMPARE(capturesFor({}), 1);
        QCOMPARE(capturesFor({}), 0);
        QCOMPARE(capturesFor({.paintToolIsActive = true}), 0);
        paintOn(0);
        scene.lighting.exposure = 1;
        scene.lighting.previews[{}].kind = PreviewKind::Glass;
        QCOMPARE(capturesFor({}), 0);
        paintOn(1);
        QCOMPARE(capturesFor({}), 1);
    }

    void theEnvironmentIsBakedAlongEachDirection() {
        const dvec3 normal(-0.6, 0, 0.8);
        LitScene scene({{.right = {0.8, 0, 0.6}}}, 32);
        scene.lighting.environment = sky();
        scene.lighting.addLight({});
        setLighting(scene.document, scene.lighting);
        for (const BakeDirection direction :
             {BakeDirection::AlongNormal, BakeDirection::Reflected, BakeDirection::Refracted}) {
            const CanvasImages baked = bakeEnvironment(scene.document, scene.camera, {direction, 0, 1.4F});
            for (const PanelTexel& at : scene.texels()) {
                const dvec3 ray = glm::normalize(at.point - scene.camera.pose.position);
                const std::array ways{normal, glm::reflect(ray, normal), glm::refract(ray, normal, 1 / 1.4)};
                VERIFY_AT_MOST(
                    difference(texelOf(baked, at.texel), vec4(skyAlong(ways.at(static_cast<size_t>(direction))), 1)),
                    0.006);
            }
        }
    }

    void aMatcapIsShownAndBakedByTheNormalInView() {
        LitScene scene({{.right = {0.8, 0, 0.6}, .up = {0, 1, 0}}, {{3, 0, 0}, {0.1, 0, 0}, {0, 0.8, -0.6}}}, 64);
        const auto ramp = [](dvec2 pixel) { return vec4(0.8 * pixel / 64.0, 0, 1); };
        scene.lighting.environment = {.picture = std::make_shared<const Image>(drawn(ivec2(64), ramp)),
                                      .isMatcap = true};
        scene.camera.lens = orthographicLens({128, 128}, dvec2(16), dvec2(64));
        const std::array<vec3, 2> expected{ramp(32.0 + 32.0 * dvec2(-0.6, 0)), ramp(32.0 + 32.0 * dvec2(0, -0.6))};
        VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), expected[0]), 0.01);
        const CanvasImages baked = bakeEnvironment(scene.document, scene.camera, {});
        for (const PanelTexel& at : scene.texels())
            VERIFY_AT_MOST(differenceOf(texelOf(baked, at.texel), expected.at(at.panel)), 0.01);
    }

    void noTextureDependsOnTheLightingAndOddValuesDrawAPicture() {
        MirrorScene scene;
        const Image plain = Flattener(scene.document).image({}, SampleType::Short);
        scene.lighting.environment.picture =
            std::make_shared<const Image>(Image::filled({1, 3}, SampleType::Float, vec4(NAN)));
        scene.lighting.exposure = 1e30F;
        scene.lighting.lights.assign(9, {.kind = LightKind::Spot, .direction = vec3(0), .coneAngle = -3});
        scene.lighting.previews = {{{false, 77}, {}}, {{true, 5}, {}}};
        QCOMPARE(scene.picture().size(), ivec2(128));
        QVERIFY(Flattener(scene.document).image({}, SampleType::Short) == plain);
    }
};

QTEST_APPLESS_MAIN(EnvironmentTest)
#include "environment_test.moc"
