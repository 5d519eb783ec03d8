#include "camera/lens_description.h"
#include "gpu/headless_context.h"
#include "image/colour.h"
#include "support/checks.h"
#include "support/panel_scene.h"

#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

const vec4 white(1);

Image plain(const Camera& camera, vec4 colour = white) {
    return Image::filled(camera.lens->size(), SampleType::Byte, colour);
}

double thetaOf(const Camera& camera, dvec3 point) {
    return std::acos(glm::normalize(camera.pose.toCamera(point)).z);
}

/// Whether the camera sees, or does not see, all of the panel within `reach` of a point.
bool allAround(const PanelScene& scene, const Camera& camera, const Panel& panel, dvec3 point, double reach,
               bool seen) {
    for (const dvec2 step : {dvec2(1, 1), dvec2(1, -1), dvec2(-1, 1), dvec2(-1, -1)}) {
        const dvec3 near = point + reach * (step.x * glm::normalize(panel.right) + step.y * glm::normalize(panel.up));
        const bool onPanel =
            std::abs(glm::dot(near - panel.centre, panel.right)) < glm::dot(panel.right, panel.right) &&
            std::abs(glm::dot(near - panel.centre, panel.up)) < glm::dot(panel.up, panel.up);
        if (!onPanel || scene.sees(camera, near) != seen)
            return false;
    }
    return true;
}

struct Faults {
    int bled = 0;
    int holes = 0;
    int checked = 0;
};

/// A tilted plate a hair in front of a larger one, and a post well in front of both.
Faults faultsBehindThinPlate(uint32_t seed, double scale, VisibilityTest test) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> between(-1, 1);
    const dvec3 right = glm::normalize(dvec3(1, 0, 0.8 * between(random))) * scale;
    const dvec3 up(0, scale, 0);
    const dvec3 gap = glm::cross(right, up) / scale * 3e-4;
    const std::vector<Panel> panels{{dvec3(0), right, up, 150},
                                    {gap, 0.5 * right, 0.5 * up, 1 + static_cast<int>(seed % 2) * 40},
                                    {dvec3(0.7 * between(random), 0, 1.2) * scale, {0.06 * scale, 0, 0}, 0.9 * up}};
    const PanelScene scene(panels, 400);
    const Camera camera =
        pinholeAt(dvec3(0.5 * between(random), between(random), 5) * scale, dvec3(0), {640, 640}, 1100);
    Album album;
    album.add(camera, plain(camera));
    album.set.settings.visibility = test;
    const CanvasImages pixels = album.bake(scene.document).pixels;
    Faults faults;
    for (const PanelTexel& at : scene.texels()) {
        const bool seen = scene.sees(camera, at.point);
        if (!allAround(scene, camera, panels[at.panel], at.point, 0.02 * scale, seen))
            continue;
        const float alpha = texelOf(pixels, at.texel).a;
        faults.bled += !seen && alpha > 0;
        faults.holes += seen && alpha < 1;
        ++faults.checked;
    }
    return faults;
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    const Camera m_front = pinholeAt({0, 0, 4}, dvec3(0), {256, 256}, 400);

    /// The alpha that a white photo from the front leaves in the middle of a lone panel.
    float alphaInMiddle(const Document& document, const ProjectionSettings& settings = {}) {
        Album album;
        album.add(m_front, plain(m_front));
        album.set.settings = settings;
        return texelOf(album.bake(document).pixels, document.sets[0].size / 2).a;
    }

private Q_SLOTS:
    void hybridVisibilityNeitherBleedsNorCracksAtAnyScale() {
        for (uint32_t seed = 0; seed < 6; ++seed) {
            const Faults faults =
                faultsBehindThinPlate(seed, std::pow(10.0, 3.0 * (seed % 3) - 3), VisibilityTest::Hybrid);
            VERIFY_AT_LEAST(faults.checked, 60'000);
            QCOMPARE(faults.bled, 0);
            QCOMPARE(faults.holes, 0);
        }
    }

    void depthAloneBleedsAndIdsAloneCrack() {
        const Faults depth = faultsBehindThinPlate(1, 1, VisibilityTest::Depth);
        VERIFY_AT_LEAST(depth.bled, 1000);
        QCOMPARE(depth.holes, 0);
        const Faults ids = faultsBehindThinPlate(1, 1, VisibilityTest::Id);
        VERIFY_AT_LEAST(ids.holes, 1000);
        QCOMPARE(ids.bled, 0);
    }

    void backFacesGetNothingUnlessAsked() {
        PanelScene scene({{.right = {-1, 0, 0}}}, 64);
        Album album;
        album.add(m_front, plain(m_front));
        const PhotoBake culled = album.bake(scene.document);
        QVERIFY(culled.pixels.empty());
        QVERIFY(culled.metOnlyBackFaces);
        QCOMPARE(culled.notices.size(), 1U);

        QCOMPARE(alphaInMiddle(scene.document, {.cullBackFaces = false}), 1.0F);
        scene.document.parts[0] = {.twoSided = true};
        QCOMPARE(alphaInMiddle(scene.document), 1.0F);
        scene.document.parts[0] = {.flipped = true};
        QCOMPARE(alphaInMiddle(scene.document), 1.0F);
    }

    void nothingLandsBehindTheProjectorOrOutsideItsFrame() {
        const PanelScene scene(PanelScene::cube(2, true), 192);
        const Camera camera = pinholeAt({0.1, 0.2, 0}, {0.3, 0.1, -2}, {200, 120}, 150);
        Album album;
        album.add(camera, plain(camera));
        const CanvasImages pixels = album.bake(scene.document).pixels;
        for (const PanelTexel& at : scene.texels()) {
            const dvec3 local = camera.pose.toCamera(at.point);
            const dvec2 past = glm::abs(dvec2(local) / local.z * 150.0) - dvec2(100, 60);
            const double outside = local.z > 0 ? std::max(past.x, past.y) : 1;
            if (std::abs(outside) > 0.01)
                QCOMPARE(texelOf(pixels, at.texel).a, outside > 0 ? 0.0F : 1.0F);
        }
    }

    void aMissedModelIsReported() {
        const PanelScene scene({Panel()}, 64);
        const Camera away = pinholeAt({0, 0, 4}, {0, 0, 9}, {64, 64}, 100);
        Album album;
        album.add(away, plain(away));
        const PhotoBake bake = album.bake(scene.document);
        QVERIFY(!bake.metOnlyBackFaces);
        QCOMPARE(bake.notices.size(), 1U);
    }

    void grazingSurfacesFade() {
        const auto turned = [](double degrees) {
            return PanelScene({{.right = {std::cos(degrees * degree), 0, std::sin(degrees * degree)}}}, 65).document;
        };
        QCOMPARE(alphaInMiddle(turned(70)), 1.0F);
        QCOMPARE(alphaInMiddle(turned(86)), 0.0F);
        const double halfway = std::acos((std::cos(30 * degree) + std::cos(50 * degree)) / 2) / degree;
        VERIFY_AT_MOST(std::abs(alphaInMiddle(turned(halfway), {.angleFade = {30 * degree, 50 * degree}}) - 0.5), 0.01);
    }

    void theFadeHidesACoarseMeshsFacets() {
        // Two faces of a rounded edge, at 73 and 81 degrees of incidence.
        const auto along = [](double degrees) {
            return dvec3(std::cos(degrees * degree), 0, -std::sin(degrees * degree));
        };
        PanelScene scene({{-along(73), along(73)}, {along(81), along(81)}}, 256);
        Model model = *scene.document.model;
        for (size_t corner = 0; corner < model.mesh.uvs.size(); ++corner) {
            const double degrees = 77 - 8 * glm::sign(model.mesh.corner(corner / 3, corner % 3).z);
            model.mesh.normals.emplace_back(glm::cross(along(degrees), dvec3(0, 1, 0)));
        }
        scene.document.model = std::make_shared<const Model>(std::move(model));
        const Camera camera{Pose::lookingAt({0, 0, 9}, dvec3(0), {0, 1, 0}),
                            orthographicLens({256, 256}, dvec2(100), dvec2(128))};
        Album album;
        album.add(camera, plain(camera));
        const CanvasImages pixels = album.bake(scene.document).pixels;
        const double atTheEdge = glm::smoothstep(std::cos(85 * degree), std::cos(75 * degree), std::cos(77 * degree));
        int checked = 0;
        for (const PanelTexel& at : scene.texels()) {
            if (std::abs(at.point.z) < 0.02 && std::abs(at.point.y) < 0.5) {
                VERIFY_AT_MOST(std::abs(texelOf(pixels, at.texel).a - atTheEdge), 0.06);
                ++checked;
            }
        }
        VERIFY_AT_LEAST(checked, 100);
    }

    void theThetaLimitIsExactOnTwoTrianglesAndLetsNoColourIn() {
        const PanelScene scene({{.centre = {0, 0, -1}}}, 300);
        const double limit = 30 * degree;
        const Camera camera{Pose::lookingAt(dvec3(0), {0, 0, -1}, {0, 1, 0}),
                            equidistantLens({96, 96}, dvec2(40 / limit), dvec2(48))};
        Album album;
        album.add(camera, drawn({96, 96}, [](dvec2 pixel) {
                      return glm::distance(pixel, dvec2(48)) <= 40 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1);
                  }));
        album.set.settings.maxTheta = limit;
        const CanvasImages hard = album.bake(scene.document).pixels;
        album.set.settings.feather = 5 * degree;
        const CanvasImages soft = album.bake(scene.document).pixels;
        for (const PanelTexel& at : scene.texels()) {
            const double inside = limit - thetaOf(camera, at.point);
            if (std::abs(inside) > 0.01 * degree)
                QCOMPARE(texelOf(hard, at.texel), inside > 0 ? vec4(1, 0, 0, 1) : vec4(0));
            VERIFY_AT_MOST(std::abs(texelOf(soft, at.texel).a - glm::smoothstep(0.0, 5 * degree, inside)), 0.005);
        }
    }

    void everyKindOfLensPutsColourWhereItBelongs_data() {
        QTest::addColumn<LensDescription>("lens");
        const auto lens = [](LensModel model, double focalLength, dvec2 centre = {300, 250}) {
            return LensDescription{
                .model = model, .size = {600, 500}, .focalLength = dvec2(focalLength), .principalPoint = centre};
        };
        LensDescription barrel = lens(LensModel::Perspective, 520);
        barrel.distortion = {.radial = {-0.3}, .tangential = {0.002, -0.001}};
        QTest::newRow("pinhole off centre") << lens(LensModel::Perspective, 300, {220, 310});
        QTest::newRow("barrel that folds back") << barrel;
        QTest::newRow("fisheye past 180 degrees") << lens(LensModel::Equidistant, 130);
        QTest::newRow("orthographic") << lens(LensModel::Orthographic, 250);
        QTest::newRow("panorama") << panoramaDescription({1024, 512});
    }

    void everyKindOfLensPutsColourWhereItBelongs() {
        QFETCH(LensDescription, lens);
        const PanelScene scene(PanelScene::cube(2, true), 384);
        const Camera camera{Pose::lookingAt({0.2, -0.1, 0.3}, {0.4, 0.1, -2}, {0, 1, 0}), makeLens(lens)};
        Album album;
        album.add(camera, scene.photograph(camera, waves));
        const CanvasImages pixels = album.bake(scene.document).pixels;
        int landed = 0;
        for (const PanelTexel& at : scene.texels()) {
            const dvec3 local = camera.pose.toCamera(at.point);
            const double toLimit = lens.model == LensModel::Orthographic ? (at.panel == 5 ? 1 : -1)
                                   : lens.model == LensModel::Equirectangular
                                       ? 1
                                       : camera.lens->thetaLimit() - thetaOf(camera, at.point);
            const dvec2 pixel = toLimit > 0 ? camera.lens->project(local) : dvec2(-9);
            const dvec2 toEdges = glm::min(pixel, dvec2(lens.size) - pixel);
            const double toEdge = camera.lens->wrapsAround() ? 9 : std::min(toEdges.x, toEdges.y);
            const vec4 got = texelOf(pixels, at.texel);
            if (toEdge < -0.1) {
                QCOMPARE(got.a, 0.0F);
            } else if (toEdge > 2 && toLimit > 0.15) {
                VERIFY_AT_MOST(difference(got, waves(at.point)), 0.02);
                ++landed;
            }
        }
        VERIFY_AT_LEAST(landed, 2000);
    }

    void aPhotoLargerThanOneTextureHasNoJoin() {
        const PanelScene scene({{.right = {2, 0, 0}, .up = {0, 0.005, 0}}}, 256);
        const Camera camera = pinholeAt({0, 0, 4}, dvec3(0), {17000, 80}, 16900);
        Album album;
        album.add(camera, scene.photograph(camera, waves));
        album.set.settings.shrink = 0;
        const CanvasImages pixels = album.bake(scene.document).pixels;
        for (const PanelTexel& at : scene.texels()) {
            if (std::abs(at.point.y) < 0.001 && std::abs(at.point.x) < 1.95)
                VERIFY_AT_MOST(difference(texelOf(pixels, at.texel), waves(at.point)), 0.01);
        }
    }

    void fineStripesAverageOutWithoutMoire() {
        const PanelScene scene({{.right = {1, 0, 0.6}, .up = {0, 0.5, 0}}}, 64);
        const Camera camera = pinholeAt({0, 0, 4}, dvec3(0), {2000, 1400}, 3000);
        Album album;
        album.add(camera, drawn({2000, 1400},
                                [](dvec2 at) { return vec4(vec3(glm::fract((at.x + 0.3 * at.y) / 3.1) < 0.5), 1); }));
        const CanvasImages pixels = album.bake(scene.document).pixels;
        for (const PanelTexel& at : scene.texels()) {
            if (std::abs(at.point.x) < 0.85 && std::abs(at.point.y) < 0.4)
                VERIFY_AT_MOST(difference(texelOf(pixels, at.texel), {0.5, 0.5, 0.5, 1}), 0.03);
        }
    }

    void alphaAndMasksLeaveNoDarkRim() {
        const PanelScene scene({Panel()}, 100);
        Album album;
        Photo& photo =
            album.add(m_front, drawn({256, 256}, [](dvec2 at) { return vec4(glm::distance(at, dvec2(128)) < 70); }));
        photo.mask = std::make_shared<Image>(drawn({64, 64}, [](dvec2 at) { return vec4(vec3(at.x > 32), 1); }));
        const CanvasImages pixels = album.bake(scene.document).pixels;
        int partial = 0;
        for (const PanelTexel& at : scene.texels()) {
            const vec4 got = texelOf(pixels, at.texel);
            VERIFY_AT_MOST(difference(got, vec4(got.a)), 0.001);
            partial += got.a > 0.1 && got.a < 0.9;
            if (at.point.x < -0.05 || glm::length(at.point) > 0.76)
                QCOMPARE(got.a, 0.0F);
            if (at.point.x > 0.05 && glm::length(at.point) < 0.64)
                QCOMPARE(got.a, 1.0F);
        }
        VERIFY_AT_LEAST(partial, 50);
    }

    void shrinkingKeepsTheForegroundsHaloOffTheBackground() {
        const PanelScene scene({{.right = {1.2, 0, 0}, .up = {0, 1.2, 0}}, {{0, 0, 2}, {0.2, 0, 0}, {0, 0.2, 0}}}, 400);
        Album album;
        album.add(m_front, plain(m_front));
        album.set.settings.shrink = 8;
        const CanvasImages pixels = album.bake(scene.document).pixels;
        for (const PanelTexel& at : scene.texels()) {
            const double pixelsFromShadow = (std::abs(at.point.x) - 0.4) * 100;
            if (at.panel == 0 && std::abs(at.point.y) < 0.3 && pixelsFromShadow < 40 &&
                std::abs(pixelsFromShadow - 8) > 1)
                QCOMPARE(texelOf(pixels, at.texel).a, pixelsFromShadow < 8 ? 0.0F : 1.0F);
        }
    }

    void exposureAndWhiteBalanceActOnLinearLight() {
        const PanelScene scene({Panel()}, 32);
        Album album;
        Photo& photo = album.add(m_front, plain(m_front, {0.4, 0.4, 0.4, 1}));
        photo.exposure = 1;
        photo.whiteBalance = {1, 0.5, 1.5};
        const vec4 expected(srgbFromLinear(linearFromSrgb(0.4F) * vec3(2, 1, 3)), 1);
        VERIFY_AT_MOST(difference(texelOf(album.bake(scene.document).pixels, {16, 16}), expected), 0.002);
    }

    void aBakeCanBeCancelled() {
        const PanelScene scene({Panel()}, 64);
        Album album;
        album.add(m_front, plain(m_front));
        QVERIFY_THROWS_EXCEPTION(Cancelled, bakePhotos(scene.document, album.set, std::bind_front(&Album::read, &album),
                                                       Progress([](double) { return false; })));
    }
};

QTEST_APPLESS_MAIN(ProjectionTest)
#include "projection_test.moc"
