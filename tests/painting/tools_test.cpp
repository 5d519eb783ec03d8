#include "base/error.h"
#include "gpu/headless_context.h"
#include "image/image_operations.h"
#include "painting/tool_bench.h"
#include "support/checks.h"
#include "tools/applicators.h"
#include "tools/retouching.h"
#include "tools/selecting.h"
#include "tools/view_capture.h"

#include <set>

using namespace spolvero;
using namespace spolvero::test;

namespace {

const vec4 red(1, 0, 0, 1);
const vec4 blue(0, 0, 1, 1);
const Brush hardRed{.colour = red, .radius = 30, .hardness = 1};
constexpr float lastBit = 1.5F / 65535;

/// Different at every texel, and in all 16 bits.
vec4 grain(dvec3 point) {
    const double noise = glm::fract(std::sin(point.x * 1291.7 + point.y * 7823.3) * 43758.5);
    return {vec3(static_cast<float>(0.3 + 0.2 * noise)), 1};
}

std::shared_ptr<Applicator> decalOf(const Brush& brush, Artwork artwork, const ArtworkPlace& place) {
    return decalApplicator(brush, std::move(artwork), ArtworkUse::Colours, [=] { return place; });
}

void select(ToolBench& bench, const SurfaceRegion& region, SelectionMode mode = SelectionMode::Replace) {
    bench.show();
    bench.easel.use([&](const PaintContext& context) {
        bench.document.selection = selectionWith(context, bench.document.selection, region, mode);
    });
}

SurfaceRegion rectangle(vec2 low, vec2 high, bool through = false) {
    return regionInShape(unfadingBrush(through),
                         std::make_shared<Image>(Image::filled(ivec2(1), SampleType::Byte, vec4(1))),
                         ArtworkPlace::filling({low, high}));
}

SurfaceRegion partOf(const ToolBench& bench, uint32_t part) {
    const Mesh& mesh = bench.document.model->mesh;
    return regionOfFaces(FaceGroups(mesh, FaceGrouping::Part).around({mesh.parts[part].firstTriangle}));
}

/// Moves the second panel to the first one's place in another UDIM tile, or in another texture set.
void separate(ToolBench& bench, bool bySet) {
    Model model = *bench.document.model;
    for (size_t corner = 6; corner < 12; ++corner)
        model.mesh.uvs[corner].x += bySet ? -0.5F : 0.5F;
    if (bySet) {
        model.materials.push_back(model.materials.front());
        model.mesh.parts[1].material = 1;
    }
    const std::vector<Layer> layers = bench.document.layers;
    bench.document = newDocument(std::make_shared<const Model>(model), {bench.document.sets[0].size.x, !bySet});
    bench.document.layers = layers;
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    Easel m_easel;

private Q_SLOTS:
    void fillingAnIslandLeavesTheSameSpotOnAnotherUdimTileAlone() {
        ToolBench bench(m_easel, seamedWall(), 64);
        separate(bench, false);
        QCOMPARE(bench.document.sets[0].tiles.size(), 2U);
        const auto islands = std::make_shared<FaceGroups>(bench.document.model->mesh, FaceGrouping::Island);
        QVERIFY(bench.apply(faceFillApplicator(hardRed, islands), {{80, 128}}));
        QCOMPARE(bench.document.layer(bench.layer)->pixels.size(), 1U);
        for (const PanelTexel& at : bench.scene.texels())
            QVERIFY(bench.painted(at.texel) == (at.panel == 0 ? red : vec4(0)));
    }

    void facesGroupByPolygonAndByIsland() {
        Mesh mesh = PanelScene({{.quads = 2}, {.centre = {2, 0, 0}}}, 64).document.model->mesh;
        for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
            mesh.innerEdges.push_back(triangle % 2 ? 1 : 4);
        const auto count = [&](FaceGrouping grouping) {
            return std::ranges::count(FaceGroups(mesh, grouping).around({2}), 1);
        };
        QCOMPARE(count(FaceGrouping::Triangle), 1);
        QCOMPARE(count(FaceGrouping::Face), 2);
        QCOMPARE(count(FaceGrouping::Island), 8);
        QCOMPARE(count(FaceGrouping::Material), 10);
        mesh.colours.assign(mesh.positions.size(), red);
        std::fill(mesh.colours.end() - 4, mesh.colours.end(), vec4(0.9F, 0, 0, 1));
        QCOMPARE(std::ranges::count(facesColouredLike(mesh, 0, 0.05F), 1), 8);
        QCOMPARE(std::ranges::count(facesColouredLike(mesh, 0, 0.15F), 1), 10);
    }

    void aWhiteDecalHasNoDarkRimAndStaysOnTheNearSide_data() {
        QTest::addColumn<double>("scale");
        for (const double scale : {1e-4, 1.0, 1e4})
            QTest::addRow("%g", scale) << scale;
    }

    void aWhiteDecalHasNoDarkRimAndStaysOnTheNearSide() {
        QFETCH(double, scale);
        ToolBench bench(m_easel, thinPlate(scale), 128);
        bench.view.camera = pinholeAt(dvec3(0.7, 0.4, 4) * scale, dvec3(0), {256, 256}, 400);
        const Image disc = drawn(ivec2(300), [](dvec2 pixel) { return vec4(glm::distance(pixel, dvec2(150)) < 120); });
        Brush brush;
        brush.cullBackFaces = false;
        QVERIFY(
            bench.apply(decalOf(brush, Artwork::of(converted(disc, SampleType::Byte)), {dvec2(128), dvec2(150), 0.3})));
        int rim = 0;
        for (const PanelTexel& at : bench.scene.texels()) {
            const vec4 paint = bench.painted(at.texel);
            VERIFY_AT_MOST(difference(paint, vec4(at.panel == 0 ? paint.a : 0)), lastBit);
            rim += paint.a > 0.1F && paint.a < 0.9F;
        }
        VERIFY_AT_LEAST(rim, 30);
    }

    void aStencilPaintsItsPictureAcrossASeamInEachChannel() {
        ToolBench bench(m_easel, seamedWall(), 256);
        Brush brush = hardRed;
        brush.otherChannels[Channel::Roughness] = vec3(0.25F);
        const Image picture = drawn(ivec2(200), [](dvec2 pixel) { return vec4(pixel / 200.0, 0.5, 1); });
        QVERIFY(bench.apply(
            stencilApplicator(brush, Artwork::of(picture.clone()), ArtworkUse::Colours, {dvec2(128), dvec2(200)}),
            {{90, 128}, {166, 128}}));
        const TiledImage& rough = bench.document.layer(bench.layer)->pixels.at({.channel = Channel::Roughness});
        for (const PanelTexel& at : bench.scene.texels()) {
            if (std::abs(at.point.y) > 0.35) {
                QCOMPARE(bench.painted(at.texel).a, 0);
            } else if (std::abs(at.point.y) < 0.25 && std::abs(at.point.x) < 0.4) {
                VERIFY_AT_MOST(
                    difference(bench.painted(at.texel), vec4((1 + at.point.x) / 2, (1 - at.point.y) / 2, 0.5, 1)),
                    0.004);
                VERIFY_AT_MOST(difference(rough.texel(at.texel), vec4(vec3(0.25F), 1)), 2 * lastBit);
            }
        }
    }

    void aGradientFollowsItsLatestEnd_data() {
        QTest::addColumn<bool>("radial");
        QTest::addColumn<bool>("fades");
        QTest::newRow("linear to blue") << false << false;
        QTest::newRow("radial to nothing") << true << true;
    }

    void aGradientFollowsItsLatestEnd() {
        QFETCH(bool, radial);
        QFETCH(bool, fades);
        ToolBench bench(m_easel, seamedWall(), 128);
        const GradientStyle style{radial, fades ? std::nullopt : std::optional<vec3>(blue)};
        QVERIFY(bench.apply(gradientApplicator(hardRed, style), {{98, 128}, {20, 20}, {178, 128}}));
        for (const PanelTexel& at : bench.scene.texels()) {
            const vec2 offset = ToolBench::pixelOf(at.point) - vec2(98, 128);
            const float along = glm::clamp((radial ? glm::length(offset) : offset.x) / 80, 0.0F, 1.0F);
            VERIFY_AT_MOST(difference(bench.painted(at.texel), glm::mix(red, fades ? vec4(0) : blue, along)), 1e-3);
        }
    }

    void selectionsCombineAndConfine() {
        ToolBench bench(m_easel, thinPlate(), 128);
        select(bench, rectangle({48, 48}, {148, 148}, true));
        select(bench, rectangle({128, 128}, {208, 208}), SelectionMode::Add);
        bench.document.selection = invertedSelection(bench.document.selection);
        select(bench, rectangle({28, 188}, {68, 228}), SelectionMode::Subtract);
        select(bench, rectangle({0, 0}, {218, 256}, true), SelectionMode::Intersect);
        QVERIFY(bench.apply(fillApplicator(hardRed, regionAroundSelection())));
        for (const PanelTexel& at : bench.scene.texels()) {
            const vec2 pixel = ToolBench::pixelOf(at.point);
            const vec2 offGrid = glm::abs(glm::mod(pixel - 3.0F, 10.0F) - 5.0F);
            if (std::min(offGrid.x, offGrid.y) < 2.5F)
                continue;
            const auto in = [&](vec2 low, vec2 high) { return glm::clamp(pixel, low, high) == pixel; };
            const bool inFront = at.panel == 0 && (in({128, 128}, {208, 208}) || in({28, 188}, {68, 228}));
            const bool wanted = !in({48, 48}, {148, 148}) && !inFront && pixel.x < 218;
            VERIFY_AT_MOST(difference(bench.painted(at.texel), wanted ? red : vec4(0)), 0);
        }
    }

    void whollySelectedTilesAreOneTile() {
        ToolBench bench(m_easel, {Panel()}, 512);
        select(bench, partOf(bench, 0));
        std::set<SharedTile> tiles;
        bench.document.selection->coverage.at({}).forEachTile(
            [&](ivec2, const SharedTile& tile) { tiles.insert(tile); });
        QCOMPARE(tiles.size(), 1U);
        select(bench, rectangle({0, 0}, {140, 256}), SelectionMode::Subtract);
        select(bench, rectangle({120, 0}, {256, 256}), SelectionMode::Subtract);
        QVERIFY(!bench.document.selection);
    }

    void aColourIsSelectedWithinItsTolerance() {
        ToolBench bench(m_easel, thinPlate(), 128);
        bench.cover(bench.under, [](dvec3 point) { return vec4(0.5 + point.x / 2, 0, 0, 1); });
        select(bench, regionOfColour({0.5F, 0, 0}, 0.1F));
        for (const PanelTexel& at : bench.scene.texels()) {
            if (std::abs(std::abs(at.point.x) - 0.23) > 0.03)
                QCOMPARE(bench.selected(at.texel), static_cast<float>(std::abs(at.point.x) < 0.23));
        }
    }

    void featherCrossesSeamsButNotWalls() {
        std::vector<Panel> panels = seamedWall();
        panels.push_back(thinPlate().back());
        ToolBench bench(m_easel, panels, 256);
        select(bench, partOf(bench, 0));
        bench.document.selection = featheredSelection(bench.document, 12);
        // The radius counts texels of the mean size: the panels have an area of 8 on three islands.
        const double radius = 12 * std::sqrt(8.0 / 3) / (0.85 * 128);
        for (const PanelTexel& at : bench.scene.texels()) {
            const double gaussian = std::erfc(at.point.x / (0.456 * radius * std::sqrt(2.0))) / 2;
            VERIFY_AT_MOST(std::abs(bench.selected(at.texel) - (at.panel == 2 ? 0 : gaussian)),
                           at.panel == 2 ? 0 : 0.05);
        }
    }

    void hiddenFacesNeitherShowNorTakePaintNorShelter() {
        ToolBench bench(m_easel, {{.centre = {0, 0, 0.5}}, Panel()}, 64);
        select(bench, partOf(bench, 0));
        bench.document.hiddenFaces = std::make_shared<const FaceFlags>(selectedFaces(bench.document));
        bench.document.selection.reset();
        QVERIFY(bench.apply(fillApplicator(hardRed, regionInView(hardRed, {vec2(0), vec2(256)}))));
        for (const PanelTexel& at : bench.scene.texels())
            QVERIFY(bench.painted(at.texel) == (at.panel == 1 ? red : vec4(0)));
        VERIFY_AT_LEAST(bench.easel.pick({128, 128}).value_or(SurfaceHit()).triangle, 2);
    }

    void aCloneKeepsEveryTexelAndBitWhenZoomedOut() {
        ToolBench bench(m_easel, {Panel()}, 512);
        bench.view.camera.lens = orthographicLens({256, 256}, dvec2(40), dvec2(128));
        bench.cover(bench.under, grain);
        Brush brush = hardRed;
        brush.radius = 8;
        const double texelsPerPixel = 0.85 * 512 / 80;
        QVERIFY(bench.apply(cloneApplicator(brush, Sampled::AllLayers, {-31, 9}), {{140, 120}, {150, 120}}));
        const ivec2 shift = glm::round(dvec2(-31, 9) * texelsPerPixel);
        int covered = 0;
        for (const PanelTexel& at : bench.scene.texels()) {
            if (bench.painted(at.texel).a < 1)
                continue;
            ++covered;
            VERIFY_AT_MOST(difference(bench.painted(at.texel), bench.beneath(at.texel + shift)), lastBit);
        }
        VERIFY_AT_LEAST(covered, 9000);
    }

    void theUvViewSelectsAndClonesToo() {
        ToolBench bench(m_easel, thinPlate(), 256);
        // One pixel to a texel.
        bench.view = {.camera = {Pose::lookingAt({0.5, 0.5, 1}, {0.5, 0.5, 0}, {0, 1, 0}),
                                 orthographicLens({256, 256}, dvec2(256), dvec2(128))},
                      .flatSet = 0};
        bench.cover(bench.under, grain);
        select(bench, rectangle({128, 0}, {192, 256}));
        QVERIFY(bench.apply(cloneApplicator(hardRed, Sampled::AllLayers, {-128, 0}), {{192, 192}}));
        for (int x = 170; x < 214; ++x) {
            const vec4 wanted = x < 192 ? bench.beneath({x - 128, 192}) : vec4(0);
            VERIFY_AT_MOST(difference(bench.painted({x, 192}), wanted), x == 191 || x == 192 ? 0.01 : lastBit);
        }
    }

    void aCloneReadsAcrossASeam_data() {
        QTest::addColumn<bool>("bySet");
        QTest::newRow("between UDIM tiles") << false;
        QTest::newRow("between texture sets") << true;
    }

    void aCloneReadsAcrossASeam() {
        QFETCH(bool, bySet);
        ToolBench bench(m_easel, seamedWall(), 256);
        separate(bench, bySet);
        const auto ramp = [](dvec3 point) { return vec4(0.5 + point.x / 2, 0.5 + point.y / 2, 0, 1); };
        bench.cover(bench.under, ramp);
        QVERIFY(bench.apply(cloneApplicator(hardRed, Sampled::AllLayers, {50, 0}), {{78, 128}}));
        for (const PanelTexel& at : bench.scene.texels()) {
            if (at.panel == 0 && glm::distance(at.point, dvec3(-0.5, 0, 0)) < 0.27)
                VERIFY_AT_MOST(difference(bench.painted(at.texel), ramp(at.point + dvec3(0.5, 0, 0))), 0.012);
        }
    }

    void aHealHasTheSourcesDetailAndItsSurroundingsTone() {
        ToolBench bench(m_easel, {Panel()}, 256);
        const auto clean = [](dvec3 point) {
            const double stripes = 0.03 * std::sin(point.y * 40);
            return vec4(0.5 + 0.25 * point.x + 0.2 * point.x * point.y + stripes, 0.5 - 0.3 * point.x, 0.5, 1);
        };
        bench.cover(bench.under,
                    [&](dvec3 point) { return glm::distance(point, dvec3(0.5, 0, 0)) < 0.2 ? blue : clean(point); });
        QVERIFY(bench.apply(healApplicator(hardRed, Sampled::AllLayers, {-100, 0}), {{173, 128}, {183, 128}}));
        for (const PanelTexel& at : bench.scene.texels())
            VERIFY_AT_MOST(difference(bench.together(at.texel), clean(at.point)), 0.006);
    }

    void nothingIsPulledAcrossAnOutline_data() {
        QTest::addColumn<QString>("tool");
        for (const char* tool : {"clone", "heal", "smudge", "blur"})
            QTest::newRow(tool) << tool;
    }

    /// A blue card hangs before a red wall, whose edge has the background beside it.
    void nothingIsPulledAcrossAnOutline() {
        QFETCH(QString, tool);
        ToolBench bench(m_easel, {Panel(), {{0, 0, 0.3}, {0.3, 0, 0}, {0, 0.3, 0}}}, 256);
        bench.cover(bench.under, [](dvec3 point) { return point.z > 0.1 ? blue : red; });
        Brush brush = hardRed;
        brush.radius = 45;
        const bool copies = tool == "clone" || tool == "heal";
        const float y = copies ? 45 : 128;
        QVERIFY(bench.apply(tool == "clone"    ? cloneApplicator(brush, Sampled::AllLayers, {0, 83})
                            : tool == "heal"   ? healApplicator(brush, Sampled::AllLayers, {0, 83})
                            : tool == "smudge" ? smudgeApplicator(brush, Sampled::AllLayers, 1)
                                               : blurApplicator(brush, Sampled::AllLayers, 8),
                            {{170, y}, {215, y}, {170, y}}));
        for (const PanelTexel& at : bench.scene.texels())
            VERIFY_AT_MOST(difference(bench.together(at.texel), at.panel == 0 ? red : blue), 1e-3);
    }

    void aSmudgeCarriesColourAcrossASeam_data() {
        QTest::addColumn<bool>("allLayers");
        QTest::newRow("all layers") << true;
        QTest::newRow("its own") << false;
    }

    void aSmudgeCarriesColourAcrossASeam() {
        QFETCH(bool, allLayers);
        ToolBench bench(m_easel, seamedWall(), 256);
        bench.cover(allLayers ? bench.under : bench.layer, [](dvec3 point) { return point.x < -0.2 ? red : vec4(0); });
        QVERIFY(bench.apply(smudgeApplicator(hardRed, allLayers ? Sampled::AllLayers : Sampled::OwnLayer, 1),
                            {{88, 128}, {118, 128}, {148, 128}}));
        // At full strength the edge at x = -0.2 moves on by the stroke's length.
        for (const PanelTexel& at : bench.scene.texels()) {
            if (std::abs(at.point.y) < 0.05 && at.point.x > -0.1 && std::abs(at.point.x - 0.4) > 0.1)
                VERIFY_AT_MOST(std::abs(bench.together(at.texel).r - static_cast<float>(at.point.x < 0.4)), 0.02);
            else if (std::abs(at.point.y) > 0.35)
                QCOMPARE(bench.together(at.texel).r, static_cast<float>(at.point.x < -0.2));
        }
    }

    void aBlurSoftensAMaskAcrossASeam() {
        ToolBench bench(m_easel, seamedWall(), 256);
        Brush black;
        black.colour = vec3(0);
        QVERIFY(bench.apply(fillApplicator(black, partOf(bench, 0)), {vec2(0)}, StrokeTarget::Mask));
        QVERIFY(
            bench.apply(blurApplicator(hardRed, Sampled::AllLayers, 5), {{128, 110}, {128, 146}}, StrokeTarget::Mask));
        for (const PanelTexel& at : bench.scene.texels()) {
            // A step under a tent that reaches 11 pixels.
            const double far = std::max(1 - std::abs(at.point.x) / 0.11, 0.0);
            const double hidden = at.point.x > 0 ? far * far / 2 : 1 - far * far / 2;
            if (std::abs(at.point.y) < 0.15)
                VERIFY_AT_MOST(std::abs(texelOf(bench.document.layer(bench.layer)->mask, at.texel).a - hidden), 0.02);
        }
    }

    void aCopyPutBackInItsPlaceIsExact() {
        ToolBench bench(m_easel, {Panel()}, 512);
        bench.cover(bench.under, grain);
        select(bench, rectangle({100, 90}, {160, 140}));
        const Clipping clipping =
            clippingOf(bench.document, bench.view, bench.under, StrokeTarget::Pixels).value_or(Clipping());
        QVERIFY(!clipping.area.empty());
        const SharedSelection selection = std::exchange(bench.document.selection, nullptr);
        QVERIFY(bench.apply(decalOf({}, clipping.artwork, ArtworkPlace::filling(clipping.area))));
        bench.document.selection = selection;
        for (const PanelTexel& at : bench.scene.texels())
            VERIFY_AT_MOST(difference(bench.painted(at.texel), bench.beneath(at.texel) * bench.selected(at.texel)),
                           0.01);
    }

    void onlyWhatAnEditorChangedComesBack() {
        ToolBench bench(m_easel, seamedWall(), 256);
        bench.cover(bench.under, waves);
        // Two pieces wide.
        bench.view.camera.lens = orthographicLens({256, 32}, dvec2(100), dvec2(100, 16));
        const View view = viewResizedTo(bench.view, 1280);
        const Image original = unlitPictureOf(bench.document, view);
        QCOMPARE(original.type(), SampleType::Short);
        QCOMPARE(original.pixel({1200, 80}).a, 0);
        for (int x = 20; x < 980; x += 7)
            VERIFY_AT_MOST(difference(original.pixel({x, 80}), waves({(x + 0.5) / 500 - 1, 0, 0})), 0.02);

        Image edited = converted(original, SampleType::Byte);
        changePixels(edited, [](vec4 pixel) { return pixel.a > 0 ? pixel : vec4(1); });
        QVERIFY(projectedChanges(bench.document, view, original, edited).empty());
        for (int i = 0; i < 200 * 100; ++i)
            edited.setPixel({400 + i % 200, 30 + i / 200}, blue);
        const CanvasImages changes = projectedChanges(bench.document, view, original, edited);
        for (const PanelTexel& at : bench.scene.texels()) {
            const double outside = std::max(std::abs(at.point.x) - 0.2, std::abs(at.point.y) - 0.1);
            if (std::abs(outside) > 0.03)
                VERIFY_AT_MOST(difference(texelOf(changes, at.texel), outside < 0 ? blue : vec4(0)), lastBit);
        }
        QVERIFY_THROWS_EXCEPTION(Error, projectedChanges(bench.document, view, original, resized(edited, {640, 80})));
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "tools_test.moc"
