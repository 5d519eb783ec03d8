#include "document/lighting.h"
#include "io/environment_file.h"
#include "io/image_file.h"
#include "ui/support/wall.h"
#include "viewport/transform_gizmo.h"

#include <QComboBox>
#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr QColor skyBlue(40, 90, 200);

void loadBlueSky(WindowDriver& driver) {
    const Path file = driver.folder() / "sky.png";
    writeImage(Image::filled({64, 32}, SampleType::Byte, vec4(toVector(skyBlue), 1)), file);
    driver.answerWithFile(file);
    driver.run("loadPanorama");
    driver.settle();
}

QColor middleOf(WindowDriver& driver) {
    return driver.shown(driver.at(dvec3(0)));
}

} // namespace

class LightingWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLoadedSkyShowsInAMirrorUntilPaintingAndIsExportedAndBaked() {
        WindowDriver driver;
        openWall(driver);
        loadBlueSky(driver);
        QCOMPARE(driver.control<QComboBox>("environment")->currentText(), "sky.png");
        COMPARE_COLOUR(driver.shown({3, 3}), skyBlue, 1);
        const QColor painted = middleOf(driver);
        driver.choose("previewKind", "Mirror");
        COMPARE_COLOUR(middleOf(driver), skyBlue, 1);
        driver.run("brush");
        QCOMPARE(middleOf(driver), painted);
        driver.click(driver.control("keepsEffects"), {8, 8});
        COMPARE_COLOUR(middleOf(driver), skyBlue, 1);
        driver.type("viewExposure", "-1");
        QVERIFY(middleOf(driver).blue() < 160);
        driver.run("undo");

        driver.answerWithFile(driver.folder() / "around.png");
        driver.run("exportCubeFaces");
        driver.settle();
        for (const Path& face : faceFilesFor(driver.folder() / "around.png"))
            COMPARE_COLOUR(toColour(readImage(face).pixel({9, 9})), skyBlue, 1);

        driver.onDialog([&](QWidget& dialog) {
            driver.click(dialog.findChild<QWidget*>("bakeMultiplies"), {8, 8});
            driver.clickButton("Bake", &dialog);
        });
        driver.run("bakeEnvironment");
        driver.settle();
        COMPARE_COLOUR(middleOf(driver), skyBlue, 1);
        driver.run("undo");
        COMPARE_COLOUR(middleOf(driver), wallGrey, 1);
    }

    void aLightIsAddedMovedSwitchedAndDeleted() {
        WindowDriver driver;
        openWall(driver);
        driver.run("addSpotLight");
        const Light added = lightingOf(driver.document()).lights.at(0);
        const int lit = middleOf(driver).red();
        driver.tickRow("lightList", 0);
        QVERIFY(middleOf(driver).red() < lit - 15);
        driver.run("undo");

        const auto& gizmo = dynamic_cast<TransformGizmo&>(*driver.viewport().tool());
        const QPointF handle = gizmo.positionOf({}).value_or(QPointF());
        driver.drag(handle, handle + QPointF(40, 30));
        const Light moved = lightingOf(driver.document()).lights.at(0);
        QVERIFY(moved.position.x > added.position.x && moved.position.y < added.position.y);
        QVERIFY(glm::distance(moved.direction, added.direction) < 1e-4);
        driver.run("undo");
        QVERIFY(lightingOf(driver.document()).lights.at(0) == added);
        driver.run("deleteLight");
        QVERIFY(lightingOf(driver.document()).lights.empty());
        QCOMPARE(lightingOf(driver.document()).environmentStrength, 1.0F);
    }

    void theViewShowsOneChannelAlone() {
        WindowDriver driver;
        openWall(driver);
        driver.run("show_normal");
        COMPARE_COLOUR(middleOf(driver), QColor(128, 128, 255), 1);
        driver.key(Qt::Key_C, Qt::ShiftModifier);
        COMPARE_COLOUR(middleOf(driver), QColor(0, 0, 0), 0);
        driver.run("flat");
        COMPARE_COLOUR(middleOf(driver), wallGrey, 0);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(LightingWindowTest)
#include "lighting_window_test.moc"
