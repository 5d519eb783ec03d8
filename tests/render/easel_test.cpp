#include "camera/lens_description.h"
#include "composite/flatten.h"
#include "gpu/headless_context.h"
#include "paint/brush.h"
#include "render/easel.h"
#include "support/checks.h"
#include "support/panel_scene.h"

using namespace spolvero;
using namespace spolvero::test;

namespace {

const ViewStyle flat{.shading = Shading::Flat};
const vec3 orange(1, 0.5, 0);

/// A view in which the square from -1 to 1 at z = 0 spans pixels 28 to 228.
Camera frontCamera() {
    return pinholeAt({0, 0, 4}, dvec3(0), {256, 256}, 400);
}

dvec2 pixelOf(const Camera& camera, dvec3 point) {
    return camera.lens->project(camera.pose.toCamera(point));
}

/// An easel with a scene and one layer.
struct Studio {
    PanelScene scene;
    Camera camera;
    Easel easel;
    LayerId layer;

    explicit Studio(PanelScene shown, Camera eye = frontCamera())
        : scene(std::move(shown)), camera(std::move(eye)), layer(scene.document.addLayer("paint").id) {
        easel.setDocument(scene.document);
        easel.setView({camera});
    }

    bool paint(const Brush& brush, const std::vector<StrokePoint>& points, StrokeTarget target = StrokeTarget::Pixels) {
        easel.beginStroke(brush, layer, target);
        for (const StrokePoint& point : points)
            easel.extendStroke(point);
        const std::optional<Document> painted = easel.endStroke();
        scene.document = painted.value_or(scene.document);
        return painted.has_value();
    }

    bool paintAllOver() { return paint({.colour = orange, .radius = 500, .hardness = 1}, {{{128, 128}}}); }
    vec4 at(ivec2 texel) const { return texelOf(scene.document.layer(layer)->pixels, texel); }
    vec4 middle() const { return at(scene.document.sets[0].size / 2); }
    vec4 shown(ivec2 pixel) { return easel.snapshot(flat).pixel(pixel); }
};

std::vector<StrokePoint> line(vec2 from, vec2 to, int steps, float pressure = 1) {
    std::vector<StrokePoint> points;
    for (int i = 0; i <= steps; ++i)
        points.push_back({glm::mix(from, to, static_cast<float>(i) / static_cast<float>(steps)), pressure});
    return points;
}

Image flattened(const Document& document, SampleType type, std::optional<int> padding) {
    return Flattener(document).image({}, type, padding);
}

} // namespace

class EaselTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void aStrokeHasItsBrushsProfile_data() {
        QTest::addColumn<float>("hardness");
        QTest::addColumn<LensDescription>("lens");
        LensDescription lens = frontCamera().lens->description();
        QTest::newRow("soft") << 0.0F << lens;
        QTest::newRow("half") << 0.5F << lens;
        lens.distortion.radial = {-0.4};
        QTest::newRow("through a distorted lens") << 0.5F << lens;
        QTest::newRow("orthographic") << 0.5F << orthographicLens({256, 256}, dvec2(100), dvec2(128))->description();
    }

    void aStrokeHasItsBrushsProfile() {
        QFETCH(float, hardness);
        QFETCH(LensDescription, lens);
        Studio studio({{Panel()}, 300}, {frontCamera().pose, makeLens(lens)});
        QVERIFY(studio.paint({.colour = orange, .radius = 40, .hardness = hardness}, line({90, 110}, {170, 110}, 7)));
        for (const PanelTexel& at : studio.scene.texels()) {
            const dvec2 pixel = pixelOf(studio.camera, at.point);
            const double distance = glm::distance(pixel, dvec2(glm::clamp(pixel.x, 90.0, 170.0), 110));
            const auto alpha = static_cast<float>(1 - glm::smoothstep(40.0 * hardness, 40.0, distance));
            VERIFY_AT_MOST(difference(studio.at(at.texel), vec4(orange, 1) * alpha), 0.003);
        }
    }

    void flowBuildsUpByDistanceAndOpacityCapsIt() {
        const auto alphaAfter = [](const Brush& brush, int passes, int steps, float pressure = 1) {
            Studio studio({{Panel()}, 65});
            std::vector<StrokePoint> points;
            for (int pass = 0; pass < passes; ++pass)
                std::ranges::copy(line({pass % 2 ? 200 : 50, 128}, {pass % 2 ? 50 : 200, 128}, steps, pressure),
                                  std::back_inserter(points));
            studio.paint(brush, points);
            return studio.middle().a;
        };
        const Brush thin{.radius = 20, .hardness = 1, .flow = 0.3F};
        for (const int steps : {1, 9, 150}) {
            VERIFY_AT_MOST(std::abs(alphaAfter(thin, 1, steps) - 0.3), 0.003);
            VERIFY_AT_MOST(std::abs(alphaAfter(thin, 2, steps) - (1 - 0.7 * 0.7)), 0.003);
        }
        VERIFY_AT_MOST(std::abs(alphaAfter({.radius = 20, .hardness = 1}, 1, 9, 0.4F) - 0.4), 0.003);
        VERIFY_AT_MOST(std::abs(alphaAfter({.radius = 20, .hardness = 1, .opacity = 0.6F}, 5, 9) - 0.6), 0.003);
    }

    void aStrokeThatThinsKeepsWhatItLaidInFull() {
        // Over more pages than one atlas holds.
        Studio studio({{Panel()}, 1500});
        std::vector<StrokePoint> points = line({0, 60}, {256, 60}, 9);
        points.push_back({{256, 190}, 0.4F});
        points.push_back({{0, 190}, 0.4F});
        studio.paint({.radius = 20, .hardness = 1}, points);
        float worst = 0;
        for (const PanelTexel& at : studio.scene.texels()) {
            const dvec2 pixel = pixelOf(studio.camera, at.point);
            for (const auto& [y, alpha] : {std::pair(60, 1.0F), {125, 0.0F}, {190, 0.4F}}) {
                if (pixel.x < 200 && std::abs(pixel.y - y) < 0.5)
                    worst = std::max(worst, std::abs(studio.at(at.texel).a - alpha));
            }
        }
        VERIFY_AT_MOST(worst, 0.003);
    }

    void theBrushStopsAtOutlinesAndHairlineGaps() {
        Studio studio(
            {{Panel(), {{0, 0, 2e-4}, {0.7, 0, 0}, {0, 0.3, 0}}, {{0, 0, 2}, {0.1, 0.03, 0}, {-0.1, 0.4, 0}}}, 1024});
        studio.paintAllOver();
        int wrong = 0;
        const std::vector<PanelTexel> texels = studio.scene.texels();
        for (const PanelTexel& at : texels)
            wrong += studio.at(at.texel).a != (studio.scene.sees(studio.camera, at.point) ? 1.0F : 0.0F);
        // Only within a pixel of the hiders' corners, which no pixel's centre may show.
        VERIFY_AT_MOST(5000 * wrong, texels.size());
    }

    void hiddenAndCutAwayPartsNeitherStopNorTakePaint() {
        for (const bool cut : {false, true}) {
            Studio studio({{Panel(), {.centre = {0, 0, 0.5}}}, 64});
            studio.scene.document.parts[1].hidden = !cut;
            studio.easel.setDocument(studio.scene.document);
            studio.easel.setView({studio.camera, cut ? std::optional(dvec4(0, 0, -1, 0.25)) : std::nullopt});
            studio.paintAllOver();
            for (const PanelTexel& at : studio.scene.texels())
                QCOMPARE(studio.at(at.texel).a, at.panel == 0 ? 1.0F : 0.0F);
        }
    }

    void eitherHalfOfMirroredUvsTakesPaint() {
        PanelScene scene({{{0.5, 0, 0}, {0.5, 0, 0}}, {{-0.5, 0, 0}, {0.5, 0, 0}}}, 128);
        Model model = *scene.document.model;
        for (int corner = 0; corner < 6; ++corner)
            model.mesh.uvs[6 + corner] = {0.5F - model.mesh.uvs[corner].x, model.mesh.uvs[corner].y};
        scene.document.model = std::make_shared<const Model>(std::move(model));
        Studio studio(std::move(scene));
        studio.paint({.colour = orange, .radius = 12, .hardness = 1}, {{{200, 80}}});
        studio.paint({.colour = orange, .radius = 12, .hardness = 1}, {{{56, 170}}});
        for (const ivec2 pixel : {ivec2(200, 80), ivec2(56, 80), ivec2(200, 170), ivec2(56, 170)})
            VERIFY_AT_MOST(difference(studio.shown(pixel), vec4(orange, 1)), 0.005);
    }

    void theEraserAndMasksTakePaintAway() {
        Studio studio({{Panel()}, 65});
        QVERIFY(!studio.paint({.erases = true}, {{{128, 128}}}));
        studio.paintAllOver();
        studio.paint({.hardness = 1, .opacity = 0.75F, .erases = true}, {{{128, 128}}});
        VERIFY_AT_MOST(difference(studio.middle(), vec4(orange, 1) * 0.25F), 0.001);
        studio.paint({.colour = vec3(0), .hardness = 1}, {{{60, 60}}}, StrokeTarget::Mask);
        QCOMPARE(studio.shown({60, 60}), vec4(0, 0, 0, 1));
        studio.paint({.hardness = 1, .erases = true}, {{{60, 60}}}, StrokeTarget::Mask);
        VERIFY_AT_MOST(difference(studio.shown({60, 60}), vec4(orange, 1)), 0.005);
    }

    void theViewFollowsAStrokeAndReturnsExactlyWhenItIsUndone() {
        Studio studio({{Panel()}, 600});
        const Document blank = studio.scene.document;
        const Image before = studio.easel.snapshot({});
        studio.easel.beginStroke({.colour = orange, .radius = 9}, studio.layer);
        for (const StrokePoint& point : line({40, 60}, {220, 190}, 12)) {
            studio.easel.extendStroke(point);
            VERIFY_AT_MOST(difference(studio.shown(point.position), vec4(orange, 1)), 0.01);
        }
        const Image patched = studio.easel.snapshot(flat);
        Easel fresh;
        fresh.setDocument(studio.easel.documentWithStroke());
        fresh.setView({studio.camera});
        const Image whole = fresh.snapshot(flat);
        for (ivec2 pixel(0); pixel.y < 256; ++pixel.y) {
            for (pixel.x = 0; pixel.x < 256; ++pixel.x)
                VERIFY_AT_MOST(difference(patched.pixel(pixel), whole.pixel(pixel)), 2.5 / 255);
        }
        QVERIFY(studio.easel.endStroke());
        studio.easel.setDocument(blank);
        QVERIFY(studio.easel.snapshot({}) == before);
    }

    void noSeamShowsAtAnyDistanceOrTextureSize_data() {
        QTest::addColumn<int>("side");
        for (const int side : {16, 1000, 2048})
            QTest::addRow("%d", side) << side;
    }

    void noSeamShowsAtAnyDistanceOrTextureSize() {
        QFETCH(int, side);
        Studio studio({{{{0.5, 0, 0}, {0.5, 0, 0}, {0, 1, 0}, 30}, {{-0.5, 0, 0}, {0.5, 0, 0}}}, side});
        studio.paintAllOver();
        for (const double distance : {0.1, 4.0, 40.0}) {
            studio.easel.setView({pinholeAt({0, 0, distance}, dvec3(0), {256, 256}, 400)});
            const Image picture = studio.easel.snapshot(flat);
            for (int x = 122; x < 134; ++x)
                VERIFY_AT_MOST(difference(picture.pixel({x, 128}), vec4(orange, 1)), 0.01);
        }
    }

    void aPlainColourStaysEvenAwayFromTheFirstStroke() {
        PanelScene scene({{.right = {1, 0.1, 0}, .up = {-0.1, 1, 0}}}, 2048);
        scene.document.sets[0].background = vec4(0.8F, 0.6F, 0.4F, 1);
        Studio studio(std::move(scene));
        studio.paint({.radius = 4}, {{{50, 50}}});
        const Image picture = studio.easel.snapshot(flat);
        for (int i = 0; i < 150 * 150; ++i)
            VERIFY_AT_MOST(difference(picture.pixel({60 + i % 150, 60 + i / 150}), {0.8F, 0.6F, 0.4F, 1}), 1.5 / 255);
    }

    void theLargestTextureIsPaintedSparsely() {
        Studio studio({{Panel()}, largestTextureSide});
        studio.paint({.colour = orange, .radius = 5, .hardness = 1}, {{{128, 128}}});
        VERIFY_AT_MOST(difference(studio.middle(), vec4(orange, 1)), 0.001);
        VERIFY_AT_MOST(difference(studio.shown({128, 128}), vec4(orange, 1)), 0.01);
        VERIFY_AT_MOST(studio.scene.document.layers[0].pixels.at({}).bytesNotSharedWith({}), 8 << 20);
    }

    void pickingGivesThePointAndItsColour() {
        Studio studio({{{.right = {1, 0, 0.5}}}, 64});
        studio.paint({.colour = orange, .radius = 500, .hardness = 1, .opacity = 0.5F}, {{{128, 128}}});
        const SurfaceHit hit = studio.easel.pick({150.5, 90.5}).value_or(SurfaceHit());
        VERIFY_AT_MOST(glm::distance(pixelOf(studio.camera, hit.position), dvec2(150.5, 90.5)), 0.01);
        VERIFY_AT_MOST(glm::distance(hit.normal, glm::normalize(dvec3(-0.5, 0, 1))), 1e-6);
        VERIFY_AT_MOST(std::abs(glm::dot(hit.normal, hit.position)), 1e-5);
        VERIFY_AT_MOST(glm::distance(hit.colour, orange / 2.0F), 0.001);
        QVERIFY(!studio.easel.pick({2, 2}));
    }

    void aPreviewShowsWhatTheBakeWillGive() {
        Studio studio({{Panel(), {{0.2, 0, 1}, {0.2, 0, 0}, {0, 0.2, 0}}}, 1024});
        const Camera side = pinholeAt({2, 0.5, 4}, dvec3(0), {300, 300}, 800);
        Album album;
        album.add(side, studio.scene.photograph(side, waves)).exposure = -0.5;
        studio.easel.setPhotoPreview(
            PhotoPreview{album.set.photos[0], std::make_shared<Image>(album.read(album.set.photos[0].file, 0))});
        const Image preview = studio.easel.snapshot(flat);
        studio.easel.setPhotoPreview({});
        studio.scene.document.layers[0].pixels = album.bake(studio.scene.document).pixels;
        studio.easel.setDocument(studio.scene.document);
        const Image baked = studio.easel.snapshot(flat);
        int compared = 0;
        for (ivec2 pixel(32); pixel.y < 224; ++pixel.y) {
            for (pixel.x = 32; pixel.x < 224; ++pixel.x) {
                // The texture's filter softens edges, which the preview leaves hard.
                float change = 0;
                for (const ivec2 step : {ivec2(2, 2), ivec2(2, -2), ivec2(-2, 2), ivec2(-2, -2), ivec2(0, 1),
                                         ivec2(0, -1), ivec2(1, 0), ivec2(-1, 0)})
                    change = std::max(change, difference(baked.pixel(pixel + step), baked.pixel(pixel)));
                if (change < 0.05) {
                    VERIFY_AT_MOST(difference(preview.pixel(pixel), baked.pixel(pixel)), 0.02);
                    compared += baked.pixel(pixel).r > 0.2;
                }
            }
        }
        VERIFY_AT_LEAST(compared, 20'000);
    }

    void aPreviewLiesUnderItsLayersMaskAndTheLayersAbove() {
        Studio studio({{Panel()}, 256});
        const LayerId photoLayer = studio.layer;
        studio.paint({.colour = vec3(0), .hardness = 1}, {{{80, 80}}}, StrokeTarget::Mask);
        studio.layer = studio.scene.document.addLayer("above").id;
        studio.easel.setDocument(studio.scene.document);
        studio.paint({.colour = orange, .hardness = 1}, {{{170, 170}}});
        const vec4 blue(0, 0, 1, 1);
        const auto image = std::make_shared<Image>(Image::filled({8, 8}, SampleType::Byte, blue));
        studio.easel.setPhotoPreview(
            PhotoPreview{.photo = {.camera = studio.camera}, .image = image, .layer = photoLayer});
        QCOMPARE(studio.shown({170, 80}), blue);
        QCOMPARE(studio.shown({80, 80}), vec4(0, 0, 0, 1));
        VERIFY_AT_MOST(difference(studio.shown({170, 170}), vec4(orange, 1)), 0.005);

        studio.scene.document.layers.back().visible = false;
        studio.easel.setDocument(studio.scene.document);
        QCOMPARE(studio.shown({170, 170}), blue);
    }

    void layersFlattenOverAnUntouchedBase() {
        PanelScene scene({Panel()}, 300);
        Image base(ivec2(300), SampleType::Short);
        for (int i = 0; i < 300 * 300; ++i)
            base.setPixel({i % 300, i / 300}, vec4(vec3(waves(dvec3(i % 300, i / 300, 0))), i % 3 / 2.0));
        Model model = *scene.document.model;
        model.materials[0] = {.colour = vec4(1), .textures = {{firstUdim, std::make_shared<Image>(base.clone())}}};
        scene.document.model = std::make_shared<const Model>(std::move(model));
        QVERIFY(flattened(scene.document, SampleType::Short, 0) == base);

        Studio studio(std::move(scene));
        studio.paint({.colour = orange, .radius = 30, .hardness = 1}, {{{128, 128}}});
        studio.scene.document.layers[0].opacity = 0.5F;
        const Image result = flattened(studio.scene.document, SampleType::Short, 0);
        for (const PanelTexel& at : studio.scene.texels()) {
            const vec4 under = base.pixel(at.texel);
            const float alpha = 0.5F + 0.5F * under.a;
            if (glm::length(at.point) > 0.35)
                QCOMPARE(result.pixel(at.texel), under);
            else if (glm::length(at.point) < 0.29)
                VERIFY_AT_MOST(
                    difference(result.pixel(at.texel), vec4((orange + vec3(under) * under.a) / 2.0F / alpha, alpha)),
                    1e-4);
        }
    }
};

QTEST_APPLESS_MAIN(EaselTest)
#include "easel_test.moc"
