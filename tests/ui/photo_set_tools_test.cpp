#include "io/image_file.h"
#include "support/panel_scene.h"
#include "ui/support/wall.h"

#include <QListWidget>

using namespace spolvero;
using namespace spolvero::test;

/// Steering how a photo set is blended, and unwrapping, in the window.
class PhotoSetToolsTest : public QObject {
    Q_OBJECT

    static constexpr QColor sand{200, 160, 110};

    /// Three photos of the left of the wall, from 2, 2.2 and 2.4 away. The nearest alone shows a red spot at x = -0.5.
    static void importThreePhotos(WindowDriver& driver) {
        const ScratchFolder& folder = driver.folder();
        folder.write("set/cameras.txt", "1 PINHOLE 200 200 400 400 100 100\n");
        folder.write("set/images.txt",
                     "1 0 1 0 0 0.5 0 2 1 a.png\n\n2 0 1 0 0 0.5 0 2.2 1 b.png\n\n3 0 1 0 0 0.5 0 2.4 1 c.png\n\n");
        for (const std::string name : {"a", "b", "c"}) {
            const auto colourAt = [&](dvec2 at) {
                return vec4(toVector(name == "a" && glm::distance(at, dvec2(100)) < 25 ? pureRed : sand), 1);
            };
            writeImage(drawn({200, 200}, colourAt), folder / "set" / (name + ".png"));
        }
        driver.onDialog([&](QWidget& dialog) { driver.clickButton("Import", &dialog); });
        driver.drop(folder / "set");
        driver.settle();
    }

    static QColor shownAt(WindowDriver& driver, double x, double y) { return driver.shown(driver.at({x, y, 0})); }

    static void clickAt(WindowDriver& driver, double x, double y) {
        driver.mouse(QTest::MousePress, driver.at({x, y, 0}));
        driver.mouse(QTest::MouseRelease, driver.at({x, y, 0}));
        driver.settle();
    }

    /// Two squares side by side, of which only the right one has UVs.
    static void openHalfUnwrappedWall(WindowDriver& driver) {
        driver.drop(driver.folder().write(
            "half.obj", "v -1 -1 0\nv 0 -1 0\nv 0 1 0\nv -1 1 0\nv 1 -1 0\nv 1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                        "o bare\nf 1 2 3 4\no mapped\nf 2/1 5/2 6/3 3/4\n"));
        driver.key(Qt::Key_1);
        driver.key(Qt::Key_C);
    }

private Q_SLOTS:
    void thePhotoBrushListsChoosesAndRulesOut() {
        WindowDriver driver;
        openWall(driver);
        importThreePhotos(driver);
        COMPARE_COLOUR(shownAt(driver, -0.5, 0), sand, 3);

        driver.key(Qt::Key_B, Qt::ShiftModifier);
        clickAt(driver, -0.5, 0);
        const auto* list = driver.control<QListWidget>("photosAtPoint");
        QTRY_COMPARE(list->count(), 3);
        QVERIFY(list->item(0)->text().startsWith("b.png"));
        QVERIFY(list->item(2)->text().startsWith("a.png"));

        driver.clickRow("photosAtPoint", 2);
        driver.choose("photoBrushMode", "Use here");
        driver.type("photoBrushSize", "140");
        driver.drag(driver.at({-0.55, 0, 0}), driver.at({-0.45, 0, 0}));
        driver.settle();
        COMPARE_COLOUR(shownAt(driver, -0.5, 0), pureRed, 6);

        driver.run("undo");
        driver.settle();
        COMPARE_COLOUR(shownAt(driver, -0.5, 0), sand, 3);

        // Only the farthest photo reaches this low.
        COMPARE_COLOUR(shownAt(driver, -0.5, -0.58), sand, 3);
        driver.clickRow("photoList", 2);
        driver.choose("photoBrushMode", "Never use here");
        clickAt(driver, -0.5, -0.58);
        COMPARE_COLOUR(shownAt(driver, -0.5, -0.58), wallGrey, 1);
    }

    void undoingThePhotosAwayEndsADragOfThePhotoBrush() {
        WindowDriver driver;
        openWall(driver);
        importThreePhotos(driver);
        driver.key(Qt::Key_B, Qt::ShiftModifier);
        driver.choose("photoBrushMode", "Use here");
        driver.mouse(QTest::MousePress, driver.at({-0.5, 0, 0}));
        driver.run("undo");
        driver.mouse(QTest::MouseRelease, driver.at({-0.4, 0, 0}));
        QVERIFY(driver.document().layers.empty());
    }

    void viewsShowSourcesAndUnseenSurfaceUntilItIsFilled() {
        WindowDriver driver;
        openWall(driver);
        importThreePhotos(driver);
        driver.run("showSources");
        driver.settle();
        QTRY_VERIFY(colourDifference(shownAt(driver, -0.5, 0), QColor(73, 242, 122), 6).isEmpty());
        driver.run("showCoverage");
        COMPARE_COLOUR(shownAt(driver, 0.7, 0), QColor(255, 26, 191), 2);
        COMPARE_COLOUR(shownAt(driver, -0.5, 0), sand, 3);
        driver.key(Qt::Key_Escape);
        COMPARE_COLOUR(shownAt(driver, 0.7, 0), wallGrey, 0);

        driver.clickButton("Blending");
        driver.click(driver.control("fillUnseen"), {8, 8});
        driver.settle();
        COMPARE_COLOUR(onWall(driver.exportTexture(), 0.7, 0), sand, 3);
    }

    void aGreyCardMakesItsPlaceNeutral() {
        WindowDriver driver;
        openWall(driver);
        importThreePhotos(driver);
        driver.run("greyCard");
        clickAt(driver, -0.5, 0.3);
        COMPARE_COLOUR(shownAt(driver, -0.5, -0.3), QColor(167, 167, 167), 3);
    }

    void aModelWithoutUvsIsUnwrappedAndExportedWithItsMesh() {
        WindowDriver driver;
        driver.drop(driver.folder().write("bare.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n"));
        driver.settle();
        QVERIFY(driver.document().model->hasNewUvs && !driver.editor().isModified());
        driver.key(Qt::Key_C);
        chooseHardBrush(driver, pureBlue);
        clickAt(driver, 0.2, 0.2);
        COMPARE_COLOUR(shownAt(driver, 0.2, 0.2), pureBlue, 1);
        driver.exportTexture();
        QVERIFY(exists(driver.folder() / "export1_uvs.obj"));
    }

    void aPartGetsUvsWhenPaintOrPhotosReachIt() {
        for (const bool byPhotos : {false, true}) {
            WindowDriver driver;
            openHalfUnwrappedWall(driver);
            chooseHardBrush(driver, sand);
            clickAt(driver, 0.5, 0);
            QVERIFY(!driver.document().model->hasNewUvs);
            if (byPhotos) {
                importThreePhotos(driver);
            } else {
                clickAt(driver, -0.5, 0);
                clickAt(driver, -0.5, 0);
            }
            COMPARE_COLOUR(shownAt(driver, -0.5, 0), sand, 3);
            COMPARE_COLOUR(shownAt(driver, 0.5, 0), sand, 1);
        }
    }

    void unwrappingOnRequestKeepsThePaintAndCanBeUndone() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureGreen);
        clickAt(driver, 0.4, 0.6);
        const Document before = driver.document();
        driver.onDialog([&](QWidget& dialog) { driver.clickButton("Unwrap", &dialog); });
        driver.run("unwrap");
        driver.settle();
        QVERIFY(driver.document().model->hasNewUvs);
        COMPARE_COLOUR(shownAt(driver, 0.4, 0.6), pureGreen, 2);
        COMPARE_COLOUR(shownAt(driver, -0.4, 0.6), wallGrey, 1);
        driver.run("undo");
        QVERIFY(driver.document() == before);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(PhotoSetToolsTest)
#include "photo_set_tools_test.moc"
