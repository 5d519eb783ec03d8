#include "document/adjustment.h"
#include "document/selection.h"
#include "image/tiling.h"
#include "io/image_file.h"
#include "layers/layer_list.h"
#include "ui/support/wall.h"
#include "widgets/curve_editor.h"

#include <QComboBox>
#include <QMenu>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// The wall with a red stroke across its middle, in the layer with the id 1.
class PaintedWall : public WindowDriver {
public:
    PaintedWall() {
        openWall(*this);
        stroke(pureRed);
    }

    void stroke(const QColor& colour) {
        chooseHardBrush(*this, colour);
        drag(at({-0.6, 0, 0}), at({0.6, 0, 0}));
    }
    QColor centre() { return shown(at({0, 0, 0})); }
    const Layer& active() { return *editor().activeLayer(); }
    LayerList& list() { return *control<LayerList>("layerList"); }

    QPointF inList(QPoint position) { return viewport().mapFromGlobal(list().viewport()->mapToGlobal(position)); }
    QPointF on(LayerId layer, QRect RowParts::* part) { return inList((list().partsOf(layer).*part).center()); }
    void clickOn(LayerId layer, QRect RowParts::* part, Qt::KeyboardModifiers keys = {}) {
        mouse(QTest::MouseClick, on(layer, part), Qt::LeftButton, keys);
    }
};

} // namespace

class LayersWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arrangesAndMerges() {
        PaintedWall wall;
        const Document start = wall.document();
        wall.key(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        wall.stroke(pureBlue);
        wall.drag(wall.on(2, &RowParts::text), wall.on(1, &RowParts::text) + QPointF(0, 12));
        COMPARE_COLOUR(wall.centre(), pureRed, 1);

        wall.key(Qt::Key_G, Qt::ControlModifier);
        const LayerId group = wall.active().id;
        wall.drag(wall.on(1, &RowParts::text), wall.on(group, &RowParts::text));
        QVERIFY(layersIn(wall.document(), group) == (LayerIds{2, 1}));
        wall.clickOn(group, &RowParts::fold);
        QCOMPARE(wall.list().count(), 1);
        wall.clickOn(group, &RowParts::eye);
        COMPARE_COLOUR(wall.centre(), wallGrey, 1);
        wall.run("undo");
        wall.clickOn(group, &RowParts::fold);

        wall.clickOn(1, &RowParts::text);
        wall.choose("layerBlend", "Screen");
        COMPARE_COLOUR(wall.centre(), QColor(255, 0, 255), 1);
        wall.run("lockLayer");
        wall.stroke(pureGreen);
        wall.clickOn(group, &RowParts::text);
        wall.key(Qt::Key_Delete);
        COMPARE_COLOUR(wall.centre(), QColor(255, 0, 255), 1);
        wall.clickOn(1, &RowParts::lock);
        wall.run("mergeGroup");
        wall.settle();
        QVERIFY(wall.document().layers.size() == 1 && wall.active().isPaintLayer());
        COMPARE_COLOUR(wall.centre(), QColor(255, 0, 255), 1);

        wall.key(Qt::Key_J, Qt::ControlModifier);
        wall.clickOn(wall.active().id, &RowParts::eye);
        wall.answerWithButton("Cancel");
        wall.key(Qt::Key_M, Qt::ControlModifier);
        wall.settle();
        QTRY_VERIFY(wall.lastMessage().contains("is hidden"));
        QCOMPARE(wall.document().layers.size(), 2U);
        wall.clickOn(group, &RowParts::text, Qt::ControlModifier);
        wall.key(Qt::Key_Delete);
        QVERIFY(wall.document().layers.empty());
        while (wall.editor().history().canUndo() && wall.document() != start)
            wall.run("undo");
        COMPARE_COLOUR(wall.centre(), pureRed, 1);
    }

    void paintsAndShowsMasks() {
        PaintedWall wall;
        wall.run("addBlackMask");
        COMPARE_COLOUR(wall.centre(), wallGrey, 1);
        wall.run("showMaskAlone");
        COMPARE_COLOUR(wall.centre(), Qt::black, 1);
        const CanvasImages pixels = wall.active().pixels;
        wall.stroke(Qt::white);
        COMPARE_COLOUR(wall.centre(), Qt::white, 1);
        QVERIFY(wall.active().pixels == pixels && !wall.active().fill && !wall.document().sets[0].background);
        wall.clickOn(1, &RowParts::content);
        QVERIFY(!wall.editor().editsMask());
        COMPARE_COLOUR(wall.centre(), pureRed, 1);

        wall.run("invertMask");
        COMPARE_COLOUR(wall.centre(), wallGrey, 1);
        const QImage rows = wall.list().viewport()->grab().toImage();
        const QRect mask = wall.list().partsOf(1).mask;
        COMPARE_COLOUR(rows.pixelColor(mask.topLeft() + QPoint(4, 4)), Qt::white, 1);
        QVERIFY(rows.pixelColor(mask.center()).red() < 128);
        wall.clickOn(1, &RowParts::mask, Qt::ShiftModifier);
        COMPARE_COLOUR(wall.centre(), pureRed, 1);
        wall.run("removeMask");
        QVERIFY(!wall.active().hasMask());

        const Selection leftHalf{{{Canvas(), plainTiles({128, 256}, vec4(1))}}};
        wall.editor().edit("Select",
                           [&](Document& next) { next.selection = std::make_shared<const Selection>(leftHalf); });
        wall.run("maskFromSelection");
        COMPARE_COLOUR(wall.shown(wall.at({-0.3, 0, 0})), pureRed, 1);
        COMPARE_COLOUR(wall.shown(wall.at({0.3, 0, 0})), wallGrey, 1);
    }

    void adjusts() {
        PaintedWall wall;
        wall.click(wall.control("layerChannel_baseColour"), {8, 10});
        COMPARE_COLOUR(wall.centre(), wallGrey, 1);
        wall.run("undo");
        wall.choose("layerBlend_baseColour", "Multiply");
        COMPARE_COLOUR(wall.centre(), QColor(128, 0, 0), 1);
        wall.run("addHueSaturation");
        wall.type("adjustmentHue", "120");
        COMPARE_COLOUR(wall.centre(), QColor(0, 128, 0), 1);
        wall.run("addLevels");
        wall.type("levelsInputWhite", "128");
        COMPARE_COLOUR(wall.centre(), pureGreen, 1);
        wall.choose("adjustmentChannel", "Roughness");
        COMPARE_COLOUR(wall.centre(), QColor(0, 128, 0), 1);

        wall.run("addCurves");
        auto* curve = wall.control<CurveEditor>("adjustmentCurve");
        const auto onCurve = [&](vec2 point) {
            return wall.viewport().mapFromGlobal(curve->mapToGlobal(curve->positionOf(point)));
        };
        wall.drag(onCurve(vec2(0.5F)), onCurve({0.5F, 0.75F}));
        COMPARE_COLOUR(wall.centre(), QColor(0, 192, 0), 4);
        wall.mouse(QTest::MouseClick, onCurve({0.5F, 0.75F}), Qt::RightButton);
        QCOMPARE(wall.active().adjustment->curve.size(), 2U);
        wall.run("undo");
        QCOMPARE(curve->points().size(), 3U);
        wall.run("undo");
        QVERIFY(wall.active().adjustment->curve.empty());
    }

    void importsAndReusesMaterials() {
        PaintedWall wall;
        const Path image = wall.folder() / "wall_Roughness.png";
        writeImage(Image::filled({8, 8}, SampleType::Byte, vec4(0.2F, 0.2F, 0.2F, 1)), image);
        wall.answerWithFile(image);
        wall.onDialog([&](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("importTarget"), Qt::Key_Down);
            wall.clickButton("Import", &dialog);
        });
        wall.run("importImage");
        wall.settle();
        QCOMPARE(wall.active().pixels.at(Canvas().in(Channel::Roughness)).texel({5, 5}).r, 0.2F);

        wall.run("groupLayers");
        wall.answerWithFile("Red line");
        wall.run("saveMaterial");
        wall.settle();
        wall.run("deleteLayer");
        COMPARE_COLOUR(wall.centre(), wallGrey, 1);
        auto* menu = wall.control<QMenu>("materialMenu");
        Q_EMIT menu->aboutToShow();
        QCOMPARE(menu->actions().front()->text(), "Red line");
        menu->actions().front()->trigger();
        wall.settle();
        COMPARE_COLOUR(wall.centre(), pureRed, 1);
        QVERIFY(wall.active().isGroup);

        writeImage(Image::filled({8, 8}, SampleType::Byte, vec4(0, 0, 1, 1)), wall.folder() / "wall_BaseColor.png");
        wall.answerWithFile(wall.folder().path());
        wall.run("addMaps");
        wall.settle();
        COMPARE_COLOUR(wall.centre(), pureBlue, 1);
        QVERIFY(wall.active().fill && wall.active().name == "wall");
    }
};

SPOLVERO_WINDOW_TEST_MAIN(LayersWindowTest)
#include "layers_window_test.moc"
