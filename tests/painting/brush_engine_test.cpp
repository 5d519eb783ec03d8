#include "base/error.h"
#include "document/history.h"
#include "gpu/headless_context.h"
#include "io/image_file.h"
#include "io/stroke_file.h"
#include "paint/brush_preview.h"
#include "paint/brush_tip.h"
#include "paint/visible_cut.h"
#include "render/easel.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <glm/trigonometric.hpp>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// At z = 0 a unit spans 100 pixels, and the origin is at 128, 128.
Camera frontCamera() {
    return pinholeAt({0, 0, 4}, dvec3(0), {256, 256}, 400);
}

struct Studio {
    PanelScene scene;
    Camera camera;
    Easel& easel;
    LayerId layer = scene.document.addLayer("paint").id;

    /// On the scene as it was given.
    Document painted(const Brush& brush, const std::vector<StrokePoint>& points) const {
        easel.setDocument(scene.document);
        easel.setView({camera});
        easel.beginStroke(brush, layer);
        for (const StrokePoint& point : points)
            easel.extendStroke(point);
        return easel.documentWithStroke();
    }

    dvec2 pixelOf(dvec3 point) const { return camera.lens->project(camera.pose.toCamera(point)); }
};

float alphaOf(const Document& document, ivec2 texel) {
    return texelOf(document.layers[0].pixels, texel).a;
}

std::vector<StrokePoint> line(vec2 from, vec2 to, int steps, float pressure = 1) {
    std::vector<StrokePoint> points;
    for (int i = 0; i <= steps; ++i)
        points.push_back({glm::mix(from, to, static_cast<float>(i) / static_cast<float>(steps)), pressure});
    return points;
}

/// `depth` says how many pixels inside the paint a point lies. Counts the texels that are clearly wrong.
int mistakes(const Studio& studio, const Document& painted, const std::function<double(dvec3)>& depth) {
    int wrong = 0;
    int inside = 0;
    for (const PanelTexel& at : studio.scene.texels()) {
        const double within = depth(at.point);
        const float alpha = alphaOf(painted, at.texel);
        inside += within > 3;
        wrong += (within > 3 && alpha < 0.99F) || (within < -3 && alpha > 0.01F);
    }
    return inside > 0 ? wrong : -1;
}

/// Black on white, in its top right quarter.
Image quarterImage() {
    return drawn(ivec2(64), [](dvec2 at) { return vec4(vec3(at.x > 32 && at.y < 32 ? 0 : 1), 1); });
}

StrokeFile fileWithStroke(const std::string& stroke, const Path& path = "strokes.json") {
    return parseStrokeFile(
        R"({"view": {"position": [0, 0, 4], "target": [0, 0, 0], "fov_y": 37, "width": 9, "height": 9},)"
        R"("strokes": [{)" +
            stroke + "}]}",
        toUtf8(path));
}

} // namespace

class BrushEngineTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    Easel m_easel;

    Studio wall(int textureSide = 129) { return {{{Panel()}, textureSide}, frontCamera(), m_easel}; }

private Q_SLOTS:
    void darknessDependsOnNeitherSpacingNorEvents() {
        const Studio studio = wall(65);
        for (const float spacing : {0.05F, 0.25F, 0.6F}) {
            for (const int steps : {1, 7, 100}) {
                const Brush brush{.radius = 20, .hardness = 1, .flow = 0.3F, .spacing = spacing};
                std::vector<StrokePoint> points = line({8, 128}, {248, 128}, steps);
                VERIFY_AT_MOST(std::abs(alphaOf(studio.painted(brush, points), ivec2(32)) - 0.3), 0.003);
                std::ranges::copy(line({248, 128}, {8, 128}, steps), std::back_inserter(points));
                VERIFY_AT_MOST(std::abs(alphaOf(studio.painted(brush, points), ivec2(32)) - 0.51), 0.003);
            }
        }
    }

    void dabsAreSpacedFlattenedAndTurned() {
        const Studio studio = wall();
        const Brush brush{.radius = 30, .hardness = 1, .spacing = 1, .roundness = 0.5F, .angle = 30 * degree};
        const dvec2 along(std::cos(30 * degree), -std::sin(30 * degree));
        const auto depth = [&](dvec3 point) {
            double deepest = -99;
            for (const double x : {60, 120, 180}) {
                const dvec2 offset = studio.pixelOf(point) - dvec2(x, 128);
                const dvec2 onTip(glm::dot(offset, along) / 30, glm::dot(offset, {-along.y, along.x}) / 15);
                deepest = std::max(deepest, 15 * (1 - glm::length(onTip)));
            }
            return deepest;
        };
        for (const int steps : {1, 23})
            QCOMPARE(mistakes(studio, studio.painted(brush, line({60, 128}, {200, 128}, steps)), depth), 0);
    }

    void anImageTipTurns_data() {
        QTest::addColumn<int>("source");
        QTest::addColumn<float>("degrees");
        QTest::addColumn<QPointF>("quarter"); // its middle on the screen, from the brush's
        QTest::newRow("upright") << int(AngleSource::Fixed) << 0.0F << QPointF(25, -25);
        QTest::newRow("anticlockwise") << int(AngleSource::Fixed) << 90.0F << QPointF(-25, -25);
        QTest::newRow("with a stroke downwards") << int(AngleSource::Stroke) << 0.0F << QPointF(25, 25);
        QTest::newRow("with a tilt to the left") << int(AngleSource::Tilt) << 0.0F << QPointF(-25, 25);
    }

    void anImageTipTurns() {
        QFETCH(int, source);
        QFETCH(float, degrees);
        QFETCH(QPointF, quarter);
        const Studio studio = wall();
        Brush brush{.radius = 50, .spacing = 2, .angle = glm::radians(degrees), .angleSource = AngleSource(source)};
        brush.tip = tipFromImage(quarterImage(), "quarter");
        const Document painted = studio.painted(brush, {{{128, 128}, 1, {-0.5, 0}}, {{128, 160}, 1, {-0.5, 0}}});
        const auto depth = [&](dvec3 point) {
            const dvec2 offset = glm::abs(studio.pixelOf(point) - 128.0 - dvec2(quarter.x(), quarter.y()));
            return 25 - std::max(offset.x, offset.y);
        };
        QCOMPARE(mistakes(studio, painted, depth), 0);
    }

    void tipsComeFromAlphaOrFromEitherContrast() {
        const auto disc = [](vec4 inside, vec4 outside) {
            return tipFromImage(
                drawn({32, 16}, [&](dvec2 at) { return glm::distance(at, dvec2(16, 8)) < 6 ? inside : outside; }), {});
        };
        const SharedTip darkOnLight = disc({0, 0, 0, 1}, vec4(1));
        QCOMPARE(darkOnLight->side, 32);
        QCOMPARE(darkOnLight->coverage[16 * 32 + 16], 255);
        QCOMPARE(darkOnLight->coverage[16 * 32], 0);
        QVERIFY(disc(vec4(1), {0, 0, 0, 1})->coverage == darkOnLight->coverage);
        QVERIFY(disc({0, 0, 0, 1}, vec4(0))->coverage == darkOnLight->coverage);
        QVERIFY_THROWS_EXCEPTION(Error, disc(vec4(1), vec4(1)));
    }

    void chanceFollowsTheSeedAlone() {
        const Studio studio = wall();
        Brush brush{.radius = 10, .spacing = 0.5F, .scatter = 1, .sizeJitter = 0.5F, .opacityJitter = 0.5F, .seed = 7};
        const Document first = studio.painted(brush, line({50, 128}, {205, 128}, 1));
        QVERIFY(first == studio.painted(brush, line({50, 128}, {205, 128}, 1)));
        const Document inSteps = studio.painted(brush, line({50, 128}, {205, 128}, 37));
        double widest = 0;
        for (const PanelTexel& at : studio.scene.texels()) {
            VERIFY_AT_MOST(std::abs(alphaOf(first, at.texel) - alphaOf(inSteps, at.texel)), 0.002);
            if (alphaOf(first, at.texel) > 0)
                widest = std::max(widest, 100 * std::abs(at.point.y));
        }
        VERIFY_AT_LEAST(widest, 15);
        VERIFY_AT_MOST(widest, 30);
        brush.seed = 8;
        QVERIFY(first != studio.painted(brush, line({50, 128}, {205, 128}, 1)));
    }

    void pressureAndTiltFollowTheirSettings() {
        const Studio studio = wall();
        const std::vector<vec2> curve{{0, 0}, {0.5F, 0.8F}, {1, 1}};
        const auto middleAfter = [&](const Brush& brush, int passes) {
            std::vector<StrokePoint> points;
            for (int i = 0; i <= passes; ++i)
                points.push_back({{i % 2 ? 220 : 30, 128}, 0.5F});
            return alphaOf(studio.painted(brush, points), ivec2(64));
        };
        const Brush flowing{.flowCurve = curve};
        VERIFY_AT_MOST(std::abs(middleAfter(flowing, 1) - 0.8), 0.003);
        VERIFY_AT_MOST(std::abs(middleAfter(flowing, 2) - 0.96), 0.003);
        const Brush capped{.pressureScalesFlow = false, .pressureScalesOpacity = true, .opacityCurve = curve};
        VERIFY_AT_MOST(std::abs(middleAfter(capped, 3) - 0.8), 0.003);

        const Brush sized{.radius = 40,
                          .hardness = 1,
                          .pressureScalesFlow = false,
                          .pressureScalesRadius = true,
                          .radiusCurve = curve,
                          .tiltWidening = 1};
        const Document dot = studio.painted(sized, {{{128, 128}, 0.5F, {0, 30 * degree}}});
        QCOMPARE(mistakes(studio, dot, [](dvec3 point) { return 40 * 0.8 * 1.5 - 100 * glm::length(point); }), 0);
    }

    void aSizeOnTheModelIgnoresDistance() {
        Studio studio = wall();
        for (const double distance : {3.0, 6.0}) {
            studio.camera = pinholeAt({0, 0, distance}, dvec3(0), {256, 256}, 400);
            const Document dot = studio.painted({.hardness = 1, .worldRadius = 0.5F}, {{{128, 128}}});
            QCOMPARE(mistakes(studio, dot, [](dvec3 point) { return 100 * (0.5 - glm::length(point)); }), 0);
        }
    }

    void theMirroredSideHasItsOwnShadows() {
        // A small panel hovers over the mirrored side alone, and the plane is off the middle.
        const Studio studio{{{Panel(), {{-0.4, 0, 0.3}, {0.12, 0, 0}, {0, 0.12, 0}}}, 256},
                            pinholeAt({1, 0, 4}, {0.6, 0, 0}, {256, 256}, 400),
                            m_easel};
        const auto mirrored = [](dvec3 point) { return dvec3(0.2 - point.x, point.y, point.z); };
        Camera farCamera = studio.camera;
        farCamera.pose.position = mirrored(studio.camera.pose.position);
        const Brush brush{.radius = 35, .hardness = 1, .symmetry = {.mirrors = {true}, .centre = {0.1, 0, 0}}};
        const Document painted = studio.painted(brush, {{{128, 128}}});
        int shaded = 0;
        const auto depth = [&](dvec3 point) {
            const auto under = [&](dvec3 at) { return 35 - glm::distance(studio.pixelOf(at), dvec2(128)); };
            const bool seen = studio.scene.sees(farCamera, point);
            shaded += !seen && under(mirrored(point)) > 3;
            return std::max(under(point), seen ? under(mirrored(point)) : -99);
        };
        const int wrong = mistakes(studio, painted, depth);
        VERIFY_AT_LEAST(wrong, 0);
        VERIFY_AT_MOST(wrong, 2);
        VERIFY_AT_LEAST(shaded, 100);
    }

    void theViewShowsTheMirroredSideDuringAStroke() {
        const Studio studio = wall(256);
        const ViewStyle flat{.shading = Shading::Flat};
        studio.painted({.symmetry = {.mirrors = {true, true}}}, {});
        m_easel.snapshot(flat);
        m_easel.extendStroke({{180, 70}});
        const Image during = m_easel.snapshot(flat);
        QVERIFY(during.pixel({75, 185}) == vec4(1));
        m_easel.endStroke();
        QVERIFY(during == m_easel.snapshot(flat));
    }

    void aPlanesCutIsFoundOnlyWhereItShows() {
        const Studio studio{{{Panel(), {{0.3, 0.5, -1}, {0.2, 0, 0}, {0, 0.2, 0}}}, 16}, frontCamera(), m_easel};
        studio.painted({}, {});
        std::vector<dvec2> cut;
        m_easel.use([&](const PaintContext& context) { cut = visibleCut(context, {0.3, 0, 0}, {1, 0, 0}, 10); });
        VERIFY_AT_LEAST(cut.size(), 18);
        for (const dvec2 pixel : cut)
            VERIFY_AT_MOST(std::abs(pixel.x - 158), 1e-3);
    }

    void radialSymmetryAndPaintingThroughReachOtherSides() {
        const Studio studio{{PanelScene::cube(1, false), 192}, frontCamera(), m_easel};
        const auto dotsAt = [](const std::vector<dvec3>& centres, double radius) {
            return [=](dvec3 point) {
                double deepest = -99;
                for (const dvec3 centre : centres)
                    deepest = std::max(deepest, 100 * (radius - glm::distance(point, centre)));
                return deepest;
            };
        };
        const Brush radial{.radius = 40, .hardness = 1, .symmetry = {.radialCount = 4}};
        QCOMPARE(mistakes(studio, studio.painted(radial, {{{168, 128}}}),
                          dotsAt({{0.3, 0, 1}, {1, 0, -0.3}, {-0.3, 0, -1}, {-1, 0, 0.3}}, 0.3)),
                 0);

        const Brush through{.radius = 40, .hardness = 1, .paintsThrough = true};
        QCOMPARE(mistakes(studio, studio.painted(through, {{{128, 128}}}),
                          [&](dvec3 point) { return 40 - glm::distance(studio.pixelOf(point), dvec2(128)); }),
                 0);
        QCOMPARE((Symmetry{.mirrors = {true, false, true}, .radialCount = 4}).copies().size(), 7U);
    }

    void aHundredSmallStrokesKeepTheHistorySmall() {
        const Studio studio = wall(4096);
        History history(studio.scene.document);
        m_easel.setDocument(history.current());
        m_easel.setView({pinholeAt({0, 0, 4}, dvec3(0), {1024, 1024}, 1600)});
        for (int i = 0; i < 100; ++i) {
            const vec2 from(400 + i % 10 * 14, 400 + i / 10 * 14);
            m_easel.beginStroke({.colour = vec3(i / 100.0), .radius = 12}, studio.layer);
            for (const StrokePoint& point : line(from, from + vec2(30, 10), 2))
                m_easel.extendStroke(point);
            history.commit(m_easel.endStroke().value_or(history.current()), "Stroke");
        }
        VERIFY_AT_LEAST(history.byteCount(), 1e6);
        VERIFY_AT_MOST(history.byteCount(), 100e6);
    }

    void aStrokeFileHoldsEverySetting() {
        const ScratchFolder folder;
        writeImage(quarterImage(), folder / "quarter.png");
        const RecordedStroke stroke =
            fileWithStroke(
                R"("channels": {"roughness": 0.25, "emissive": [1, 0, 0]}, "world_radius": 2, "spacing": 0.5, "angle": 90,)"
                R"("tip": {"file": "quarter.png"}, "angle_follows": "tilt", "pressure_size": true, "seed": 4000000000,)"
                R"("size_curve": [[0, 0.5], [1, 1]], "paint_through": true, "points": [[1, 2, 0.5, 45, 0]],)"
                R"("symmetry": {"mirror": ["x", "z"], "radial": 5, "axis": "z", "center": [1, 2, 3]})",
                folder / "strokes.json")
                .strokes.at(0);
        Brush expected{.pressureScalesRadius = true,
                       .paintsColour = false,
                       .spacing = 0.5F,
                       .angle = 90 * degree,
                       .angleSource = AngleSource::Tilt,
                       .seed = 4000000000,
                       .worldRadius = 2,
                       .paintsThrough = true,
                       .symmetry = {{true, false, true}, 5, 2}};
        expected.otherChannels = {{Channel::Roughness, vec3(0.25F)}, {Channel::Emissive, {1, 0, 0}}};
        expected.radiusCurve = {{0, 0.5F}, {1, 1}};
        expected.tip = stroke.brush.tip;
        QVERIFY(stroke.brush == expected);
        QVERIFY(stroke.brush.tip->coverage == tipFromImage(quarterImage(), {})->coverage);
        QVERIFY(stroke.symmetryCentre == dvec3(1, 2, 3));
        QCOMPARE(stroke.points.at(0).tilt.x, static_cast<float>(45 * degree));

        const Brush plain = fileWithStroke(R"("color": [1, 1, 1], "radius": 24, "points": [])").strokes.at(0).brush;
        QVERIFY(plain == Brush());
    }

    void aFaultyStrokeNamesItsField_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* field, const char* message) { QTest::newRow(field) << field << message; };
        add(R"("tip": "feather")", "strokes[0].tip must be one of square, chalk");
        add(R"("tip": {"file": "absent.png"})", "absent.png: cannot be read");
        add(R"("channels": {"gloss": 1})", "strokes[0].channels must be");
        add(R"("channels": {"height": 2})", "strokes[0].channels.height must be a number from 0 to 1");
        add(R"("flow_curve": [[0.5, 0], [0.2, 1]])", "strokes[0].flow_curve[1][0] must be greater");
        add(R"("symmetry": {"radial": 17})", "strokes[0].symmetry.radial must be a number from 1 to 16");
        add(R"("symmetry": "x")", "strokes[0].symmetry must be an object");
        add(R"("roundness": 0)", "strokes[0].roundness must be");
    }

    void aFaultyStrokeNamesItsField() {
        QFETCH(QString, field);
        QFETCH(QString, message);
        QString said;
        try {
            fileWithStroke(R"("color": [1, 1, 1], "radius": 4, "points": [], )" + field.toStdString());
        } catch (const Error& error) {
            said = error.what();
        }
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void presetsSurviveTheirFilesAndLookDifferent() {
        std::vector<BrushPreset> presets = builtInPresets();
        presets.push_back({"<b>\"mine\"/..", {}});
        presets.back().brush.tip = tipFromImage(quarterImage(), "quarter");
        std::vector<Brush> brushes;
        for (const BrushPreset& preset : presets) {
            BrushPreset read = parseBrushPreset(encodeBrushPreset(preset), "preset");
            QCOMPARE(read.name, preset.name);
            QVERIFY(!preset.brush.tip || read.brush.tip->coverage == preset.brush.tip->coverage);
            read.brush.tip = preset.brush.tip;
            QVERIFY2(read.brush == preset.brush, preset.name.c_str());
            brushes.push_back(read.brush);
        }
        const std::vector<Image> previews = brushPreviews(brushes, {128, 48});
        for (const Image& preview : previews) {
            QCOMPARE(std::ranges::count(previews, preview), 1);
            QVERIFY(preview != Image::filled(preview.size(), preview.type(), vec4(0)));
        }
    }
};

QTEST_GUILESS_MAIN(BrushEngineTest)
#include "brush_engine_test.moc"
