#include "document/shape.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "ui/support/wall.h"
#include "viewport/transform_gizmo.h"

#include <QLineEdit>
#include <QListWidget>
#include <QProcess>

using namespace spolvero;
using namespace spolvero::test;

namespace {

using Grip = TransformGizmo::Grip;

const Shape& shapeOf(WindowDriver& driver) {
    return *driver.document().shapes.at(0);
}

/// A ball of radius 0.35 in the middle of the wall.
void addBall(WindowDriver& driver) {
    driver.run("addSphereShape");
    driver.type("shapeGizmoPositionX", "0");
}

QPointF gripOf(WindowDriver& driver, TransformGizmo::Handle handle) {
    return dynamic_cast<TransformGizmo&>(*driver.viewport().tool()).positionOf(handle).value_or(QPointF());
}

} // namespace

class ShapeWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shapeIsBuiltPlacedAndUsedAsAMask() {
        WindowDriver driver;
        openWall(driver);
        driver.type("colourHex", pureRed.name());
        driver.run("addFillLayer");
        addBall(driver);
        driver.click(driver.control("maskWithShapeSwitch"), {8, 10});
        QVERIFY(!shapeOf(driver).visible);
        COMPARE_COLOUR(driver.shown(driver.at({0.3, 0, 0})), pureRed, 2);
        COMPARE_COLOUR(driver.shown(driver.at({0.5, 0, 0})), wallGrey, 2);

        const QPointF centre = driver.at({0, 0, 0});
        const auto doubleSize = [&] {
            driver.drag(gripOf(driver, {Grip::Scale}), 2 * gripOf(driver, {Grip::Scale}) - centre);
        };
        doubleSize();
        COMPARE_COLOUR(driver.shown(driver.at({0.5, 0, 0})), pureRed, 2);
        driver.run("undo");
        driver.click(driver.control("shapeStretches"), {8, 10});
        doubleSize();
        VERIFY_AT_MOST(glm::distance(shapeOf(driver).bound, vec3(2)), 0.05);
        COMPARE_COLOUR(driver.shown(driver.at({0.5, 0, 0})), wallGrey, 2);

        driver.click(driver.control("addElement"));
        driver.choose("elementCombination", "Subtract");
        for (const char* name : {"elementGizmoPositionX", "elementGizmoPositionY", "elementGizmoPositionZ"})
            driver.type(name, "0");
        COMPARE_COLOUR(driver.shown(centre), wallGrey, 2);
        COMPARE_COLOUR(driver.shown(driver.at({0.27, 0, 0})), pureRed, 2);

        driver.run("deleteShape");
        COMPARE_COLOUR(driver.shown(driver.at({0.8, 0, 0})), pureRed, 2);
        QVERIFY(!dynamic_cast<TransformGizmo*>(driver.viewport().tool()));
        driver.run("undo");
        COMPARE_COLOUR(driver.shown(driver.at({0.8, 0, 0})), wallGrey, 2);
    }

    void aNameOutlastsABakeAndIsNeverEmpty() {
        WindowDriver driver;
        openWall(driver);
        addBall(driver);
        auto* list = driver.control<QListWidget>("shapeList");
        list->editItem(list->item(0));
        auto* field = list->findChild<QLineEdit*>();
        QVERIFY(field);
        field->selectAll();
        QTest::keyClicks(field, "Ball %1");
        driver.editor().catchUp([](Document&) {});
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(toQString(shapeOf(driver).name), "Ball %1");

        list->item(0)->setText(" ");
        QCOMPARE(list->item(0)->text(), "Ball %1");
        driver.run("duplicateShape");
        QCOMPARE(list->item(1)->text(), "Ball %1 2");
    }

    void movingABlockerBakesAgainAndExportAgrees() {
        WindowDriver driver;
        openWall(driver);
        Layer layer{.name = "photo", .photos = PhotoSet(), .needsBake = true};
        layer.photos->photos.push_back({.file = {toUtf8(writeQuarteredPhoto(driver.folder() / "photo.png"))},
                                        .camera = pinholeAt({0, 0, 4}, dvec3(0), ivec2(200), 400)});
        driver.editor().addLayer("photo", layer);
        addBall(driver);
        driver.run("blockPhoto");
        driver.settle();
        COMPARE_COLOUR(onWall(driver.exportTexture(), -0.15, 0.15), wallGrey, 2);

        driver.tickRow("shapeList", 0);
        QVERIFY(!shapeOf(driver).visible && !driver.document().layers.back().needsBake);
        driver.type("shapeGizmoPositionX", "0.5");
        const Document moved = driver.document();
        QVERIFY(moved.layers.back().needsBake);
        driver.settle();
        COMPARE_COLOUR(driver.shown(driver.at({-0.15, 0.15, 0})), pureRed, 2);
        COMPARE_COLOUR(driver.shown(driver.at({0.5, 0.15, 0})), wallGrey, 2);

        Notices notices;
        const Path project = driver.folder() / "moved.spolvero";
        const Path texture = driver.folder() / "moved.png";
        writeProject(moved, project, notices);
        QCOMPARE(QProcess::execute(qEnvironmentVariable("SPOLVERO_PROGRAM"),
                                   {"export", toQString(project), "--out", toQString(texture)}),
                 0);
        COMPARE_COLOUR(onWall(readImage(texture), -0.15, 0.15), pureRed, 2);
        COMPARE_COLOUR(onWall(readImage(texture), 0.5, 0.15), wallGrey, 2);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(ShapeWindowTest)
#include "shape_window_test.moc"
