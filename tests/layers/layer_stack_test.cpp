#include "composite/flatten.h"
#include "composite/merge.h"
#include "document/adjustment.h"
#include "document/fill.h"
#include "document/photo_set.h"
#include "document/shape.h"
#include "gpu/headless_context.h"
#include "io/project/soundness.h"
#include "support/checks.h"
#include "support/random_documents.h"

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// Top first, with a group's layers in brackets: "c G(b a)".
std::string outlineOf(const Document& document, LayerId group = 0) {
    std::string outline;
    for (const LayerId id : layersIn(document, group)) {
        const Layer& layer = *document.layer(id);
        const std::string own = layer.isGroup ? layer.name + '(' + outlineOf(document, id) + ')' : layer.name;
        outline.insert(0, outline.empty() ? own : own + ' ');
    }
    return outline;
}

using Pictures = std::map<Canvas, Image>;

Pictures picturesOf(const Document& document) {
    Flattener flattener(document);
    Pictures pictures;
    for (const Canvas canvas : document.canvases()) {
        for (const Channel channel : {Channel::BaseColour, Channel::Roughness, Channel::Normal})
            pictures[canvas.in(channel)] = flattener.image(canvas.in(channel), SampleType::Short, 0);
    }
    return pictures;
}

/// The share of samples that differ by more than a step of 8 bits. Hue and division magnify rounding in a few.
double shareChanged(const Pictures& before, const Pictures& after) {
    double changed = 0;
    double all = 0;
    for (const auto& [canvas, image] : before) {
        const std::span<const uint16_t> first(image.row<uint16_t>(0), image.byteCount() / 2);
        const uint16_t* second = after.at(canvas).row<uint16_t>(0);
        for (size_t i = 0; i < first.size(); ++i, ++all)
            changed += std::abs(first[i] - second[i]) > 257;
    }
    return changed / all;
}

Document withMerge(Document document, const Merge& merge) {
    merge.applyTo(document);
    return document;
}

} // namespace

class LayerStackTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    const Document m_translucentCube = cubeDocument();

    Document opaqueCube() const {
        Document document = m_translucentCube;
        document.sets[0].background = vec4(0.7F, 0.5F, 0.3F, 1);
        return document;
    }

    static Layer& addPaint(Document& document, const std::string& name, BlendMode blend = BlendMode::Normal) {
        Layer& layer = document.addLayer(name);
        layer.pixels[{}].setTile({0, 0}, noiseTile(layer.id));
        layer.blend = blend;
        return layer;
    }

private Q_SLOTS:
    void arrangesLayers() {
        Document document = opaqueCube();
        for (const char* name : {"a", "b", "c", "d"})
            document.addLayer(name);
        const LayerId group = groupLayers(document, {3, 1}, "G");
        QCOMPARE(outlineOf(document), "d G(c a) b");
        for (const char* expected : {"G(d c a) b", "G(c d a) b", "G(c a d) b", "G(c a) d b", "G(c a) b d"}) {
            moveLayers(document, {4}, placeAfterStep(document, 4, false).value_or(LayerPlace()));
            QCOMPARE(outlineOf(document), expected);
        }
        QVERIFY(!placeAfterStep(document, 4, false));
        QVERIFY(!canMoveLayers(document, {group}, {group}));
        moveLayers(document, {4, 2}, {group, 1});
        QCOMPARE(outlineOf(document), "G(c b d a)");
        const LayerId copy = duplicateLayer(document, group);
        removeLayers(document, {2, 4});
        QCOMPARE(outlineOf(document), "G copy(c b d a) G(c a)");
        removeLayers(document, {copy});
        document.layer(group)->visible = false;
        ungroupLayers(document, group);
        QCOMPARE(outlineOf(document), "c a");
        QVERIFY(!document.layer(1)->visible);
    }

    void aShapePreviewsNothingElseOnceItsPhotoOrLayerIsGone() {
        Document document;
        document.addLayer("photos").photos = PhotoSet{.photos = std::vector<Photo>(3)};
        for (uint32_t photo = 0; photo < 3; ++photo)
            addShape(document, {.previewedLayer = 1, .previewedPhoto = photo});
        const auto previews = [&](size_t shape, LayerId layer, uint32_t photo) {
            return document.shapes[shape]->previewedLayer == layer && document.shapes[shape]->previewedPhoto == photo;
        };
        removePhoto(document, 1, 1);
        QVERIFY(previews(0, 1, 0) && previews(1, 0, 0) && previews(2, 1, 1));
        removeLayers(document, {1});
        QVERIFY(previews(0, 0, 0) && previews(2, 0, 0));
    }

    void respectsLocksAndTheDepthLimit() {
        Document document = opaqueCube();
        document.addLayer("a");
        document.addLayer("b");
        LayerId group = groupLayers(document, {1}, "G");
        document.layer(group)->locked = true;
        QVERIFY(!canMoveLayers(document, {2}, {group}) && !canMoveLayers(document, {1}, {}));
        QVERIFY(canMoveLayers(document, {group}, {0, 2}) && involvesLock(document, 1));
        QVERIFY(placeForNewLayer(document, 1) == (LayerPlace{0, group}));
        QVERIFY_THROWS_EXCEPTION(Error, mergeDown(document, 2));

        while (canGroupLayers(document, {group}))
            group = groupLayers(document, {group}, "G");
        QCOMPARE(depthOf(document, *document.layer(1)), deepestGroups);
        project::checkSoundness(document);
        const std::span<const Layer> all = layerWithMembers(document, group);
        QVERIFY_THROWS_EXCEPTION(Error, insertLayers(document, {all.begin(), all.end()}, {group}));
    }

    void masksToOneSet() {
        for (const bool black : {false, true}) {
            Document document = opaqueCube();
            Layer& layer = document.addLayer("fill");
            layer.fill = std::make_shared<const Fill>(Fill{.channels = {{Channel::BaseColour, {vec3(1)}}}});
            layer.maskSettings.inverted = black;
            for (const int set : {0, 1}) {
                maskToSet(document, layer.id, set);
                const CanvasImages shown = mergedLayers(document);
                QCOMPARE(shown.at({set}).texel({100, 100}).a, 1);
                QVERIFY(!shown.contains({1 - set}) || shown.at({1 - set}).texel({100, 100}).a == 0);
            }
        }
    }

    void randomEditsKeepGroupsWhole() {
        for (uint32_t seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            Document document = opaqueCube();
            for (int edit = 0; edit < 100; ++edit) {
                editLayersRandomly(document, random);
                project::checkSoundness(document);
                for (const Layer& layer : document.layers) {
                    Document same = document;
                    moveLayers(same, {layer.id}, placeOf(document, layer.id));
                    QVERIFY(same == document);
                }
            }
        }
    }

    void randomMergesKeepThePictureOrSayWhyNot() {
        int silent = 0;
        for (uint32_t seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            Document document = seed % 4 ? opaqueCube() : m_translucentCube;
            for (int edit = 0; edit < 40; ++edit)
                editLayersRandomly(document, random);
            std::vector<Merge> merges;
            for (Layer& layer : document.layers)
                layer.locked = false;
            for (const Layer& layer : document.layers) {
                if (merges.size() < 3 && layer.isGroup)
                    merges.push_back(mergeAlone(document, layer.id));
                else if (merges.size() < 2 && placeOf(document, layer.id).above)
                    merges.push_back(mergeDown(document, layer.id));
            }
            if (!document.layers.empty() && document.layers.back().visible)
                merges.push_back(mergeVisible(document));
            const Pictures before = picturesOf(document);
            for (const Merge& merge : merges) {
                const Document merged = withMerge(document, merge);
                project::checkSoundness(merged);
                QVERIFY(merged.layer(merge.layer.id)->isPaintLayer());
                if (!merge.losses.empty())
                    continue;
                ++silent;
                VERIFY_AT_MOST(shareChanged(before, picturesOf(merged)), 1e-4);
            }
        }
        VERIFY_AT_LEAST(silent, 15);
    }

    void mergesDown_data() {
        QTest::addColumn<BlendMode>("lower");
        QTest::addColumn<BlendMode>("upper");
        QTest::addColumn<QString>("twist");
        QTest::addColumn<bool>("keepsLook");
        using enum BlendMode;
        QTest::newRow("normal") << Normal << Normal << "" << true;
        QTest::newRow("both multiply") << Multiply << Multiply << "" << true;
        QTest::newRow("both screen") << Screen << Screen << "" << true;
        QTest::newRow("both overlay") << Overlay << Overlay << "" << false;
        QTest::newRow("onto thin paint") << Normal << Overlay << "" << false;
        QTest::newRow("onto a fill") << Normal << Overlay << "fill" << true;
        QTest::newRow("levels onto a fill") << Normal << Normal << "fill levels" << true;
        QTest::newRow("levels onto thin paint") << Normal << Normal << "levels" << false;
        QTest::newRow("levels onto the lowest") << Normal << Normal << "levels lowest" << true;
        QTest::newRow("in other channels") << Difference << Overlay << "roughness" << true;
        QTest::newRow("hidden") << Normal << Normal << "hidden" << false;
    }

    void mergesDown() {
        QFETCH(BlendMode, lower);
        QFETCH(BlendMode, upper);
        QFETCH(QString, twist);
        QFETCH(bool, keepsLook);
        Document document = opaqueCube();
        addPaint(document, "under").visible = !twist.contains("lowest");
        Layer& below = addPaint(document, "lower", lower);
        if (twist.contains("fill")) {
            below.pixels.clear();
            below.fill = std::make_shared<const Fill>(Fill{.channels = {{Channel::BaseColour, {vec3(0.3F)}}}});
        }
        Layer& above = addPaint(document, "upper", upper);
        above.visible = !twist.contains("hidden");
        if (twist.contains("roughness"))
            above.pixels = {{Canvas().in(Channel::Roughness), above.pixels[{}]}};
        if (twist.contains("levels")) {
            above.pixels.clear();
            above.adjustment = std::make_shared<const Adjustment>(Adjustment{.levels = {.gamma = 2}});
        }
        const Merge merge = mergeDown(document, above.id);
        QCOMPARE(outlineOf(withMerge(document, merge)), "lower under");
        QCOMPARE(merge.losses.empty(), keepsLook);
        if (above.visible)
            QCOMPARE(shareChanged(picturesOf(document), picturesOf(withMerge(document, merge))) == 0, keepsLook);
    }
};

QTEST_GUILESS_MAIN(LayerStackTest)
#include "layer_stack_test.moc"
