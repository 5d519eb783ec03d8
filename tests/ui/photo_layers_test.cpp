#include "ui/support/wall.h"
#include "widgets/mask_canvas.h"

#include <QAbstractItemView>
#include <QLineEdit>

using namespace spolvero;
using namespace spolvero::test;

/// Placing photos, importing cameras, and changing photo layers afterwards.
class PhotoLayersTest : public QObject {
    Q_OBJECT

    /// Lays the quartered photo over the middle of the wall, where it reaches to about 0.87.
    static void placePhoto(WindowDriver& driver, bool wallFacesAway = false) {
        openWall(driver, wallFacesAway);
        driver.drop(writeQuarteredPhoto(driver.folder() / "photo.png"));
    }

    static void projectPhoto(WindowDriver& driver) {
        placePhoto(driver);
        driver.key(Qt::Key_Return);
        driver.settle();
    }

    static void importCameras(WindowDriver& driver) {
        openWall(driver);
        const Path cameras = writeWallCameras(driver.folder());
        driver.onDialog([&](QWidget& dialog) {
            QCOMPARE(dialog.findChild<QLineEdit*>("photoFolder")->text(), toQString(driver.folder() / "images"));
            driver.clickButton("Import", &dialog);
        });
        driver.drop(cameras);
        driver.settle();
    }

    static QColor shownAt(WindowDriver& driver, double x, double y) { return driver.shown(driver.at({x, y, 0})); }

private Q_SLOTS:
    void projectsWhereTheOverlayLies_data() {
        QTest::addColumn<bool>("orthographic");
        QTest::newRow("perspective") << false;
        QTest::newRow("orthographic") << true;
    }

    void projectsWhereTheOverlayLies() {
        QFETCH(bool, orthographic);
        WindowDriver driver;
        placePhoto(driver);
        if (orthographic)
            driver.key(Qt::Key_5);
        COMPARE_COLOUR(shownAt(driver, -0.3, 0.3), pureRed, 2);

        // Scale it to reach 0.4, turn it a quarter clockwise, and move it up and to the right.
        const double reach = 0.375 * std::min(driver.viewport().width(), driver.viewport().height());
        driver.drag(driver.at({0, 0, 0}) + QPointF(reach, reach), driver.at({0.4, -0.4, 0}));
        driver.drag(driver.at({0, 0.7, 0}), driver.at({0.7, 0, 0}), Qt::LeftButton, Qt::ShiftModifier);
        driver.drag(driver.at({0, 0, 0}), driver.at({0.4, 0.3, 0}));
        COMPARE_COLOUR(shownAt(driver, 0.6, 0.5), pureRed, 2);
        QVERIFY(driver.document().layers.empty());

        driver.click(driver.control("projectPhoto"));
        driver.settle();
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, 0.76, 0.66), pureRed, 1);
        COMPARE_COLOUR(onWall(texture, 0.44, 0.26), pureGreen, 1);
        COMPARE_COLOUR(onWall(texture, 0.36, 0.34), pureBlue, 1);
        COMPARE_COLOUR(onWall(texture, 0.04, -0.06), photoBrown, 1);
        COMPARE_COLOUR(onWall(texture, 0.84, 0.5), wallGrey, 0);
        COMPARE_COLOUR(onWall(texture, 0.2, -0.14), wallGrey, 0);
    }

    void aimsAFisheyeAtTheOverlay() {
        WindowDriver driver;
        placePhoto(driver);
        driver.choose("placeLens", "Fisheye");
        driver.type("placeFieldOfView", "180");
        driver.drag(driver.at({0, 0, 0}), driver.at({0.3, 0, 0}));
        driver.type("placeTheta", "5");
        const dvec3 eye = driver.navigator().state().pose.position;
        driver.key(Qt::Key_Return);
        driver.settle();

        const double radius = eye.z * std::tan(5 * degree);
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, 0.3 - 0.6 * radius, 0.6 * radius), pureRed, 1);
        COMPARE_COLOUR(onWall(texture, 0.3 + 0.6 * radius, -0.6 * radius), photoBrown, 1);
        COMPARE_COLOUR(onWall(texture, 0.3 - 0.8 * radius, 0.8 * radius), wallGrey, 0);
    }

    void aFisheyeKeepsItsHalfTurnInsideARoom() {
        WindowDriver driver;
        placePhoto(driver);
        driver.choose("placeLens", "Fisheye");
        driver.run("stepInside");
        driver.key(Qt::Key_Return);
        const Camera camera = driver.document().layers.at(0).photos.value().photos.at(0).camera;
        QCOMPARE(camera.pose.position, dvec3(driver.document().model->mesh.bounds().centre()));
        const dvec2 halfWayOut = camera.lens->project({1, 0, 1}) / dvec2(camera.lens->size());
        QVERIFY(glm::distance(halfWayOut, dvec2(0.75, 0.5)) < 1e-6);
        driver.settle();
    }

    void escapeLeavesNoTrace() {
        WindowDriver driver;
        placePhoto(driver);
        driver.key(Qt::Key_Escape);
        COMPARE_COLOUR(shownAt(driver, -0.3, 0.3), wallGrey, 1);
        QVERIFY(!driver.editor().isModified());
    }

    void offersToFixBackFaces() {
        WindowDriver driver;
        placePhoto(driver, true);
        driver.key(Qt::Key_Return);
        driver.settle();
        driver.clickButton("Flip Faces");
        driver.settle();
        QVERIFY(driver.notices().isEmpty());
        COMPARE_COLOUR(onWall(driver.exportTexture(), -0.3, 0.3), pureRed, 1);
    }

    void showsAChangeAtOnceAndBakesItLater() {
        WindowDriver driver;
        projectPhoto(driver);
        const Document before = driver.document();
        driver.type("photoTheta", "6");
        QVERIFY(driver.document().layers[0].needsBake);
        COMPARE_COLOUR(shownAt(driver, -0.6, 0.6), wallGrey, 2);
        COMPARE_COLOUR(shownAt(driver, -0.1, 0.1), pureRed, 2);
        driver.settle();
        QVERIFY(!driver.viewport().easel().photoPreview());
        COMPARE_COLOUR(shownAt(driver, -0.6, 0.6), wallGrey, 2);
        COMPARE_COLOUR(shownAt(driver, -0.1, 0.1), pureRed, 2);
        driver.run("undo");
        QVERIFY(driver.document() == before);
    }

    void aLockHoldsThePhotosAndTheirSettings() {
        WindowDriver driver;
        projectPhoto(driver);
        driver.run("groupLayers");
        driver.run("lockLayer");
        const Document locked = driver.document();
        for (const char* name : {"photoExposure", "photoTheta", "fillUnseen"})
            QVERIFY2(!driver.control(name)->isEnabled(), name);
        for (const char* name : {"alignPhoto", "fitCameras", "warpPhoto", "chooseLens", "maskPhoto", "removePhoto",
                                 "cameraToView", "greyCard", "loadMasks"})
            QVERIFY2(!driver.window().commands().find(name)->isEnabled(), name);
        driver.tickRow("photoList", 0);
        driver.run("photoBrush");
        driver.choose("photoBrushMode", "Never use here");
        driver.drag(driver.at({-0.3, 0, 0}), driver.at({0.3, 0, 0}));
        QVERIFY(driver.notices().join("").contains("is locked"));
        QVERIFY(driver.document() == locked);
        driver.run("undo");
        QVERIFY(driver.control("photoExposure")->isEnabled());
    }

    void aHiddenGroupHidesThePreviewToo() {
        WindowDriver driver;
        projectPhoto(driver);
        driver.run("groupLayers");
        driver.editor().edit("Hide", [](Document& next) {
            next.layers[0].photos.value().settings.shrink = 2; // NOLINT(bugprone-unchecked-optional-access)
            next.layers[1].visible = false;
        });
        QVERIFY(!driver.viewport().easel().photoPreview());
        driver.settle();
    }

    void aSliderDragIsOneStep() {
        WindowDriver driver;
        projectPhoto(driver);
        const Document before = driver.document();
        driver.dragSlider("photoWarmth", 60);
        const Document warmer = driver.document();
        driver.dragSlider("photoExposure", -40);
        driver.run("undo");
        QVERIFY(driver.document().layers[0].photos == warmer.layers[0].photos);
        driver.settle();
        const QColor brown = shownAt(driver, 0.3, -0.3);
        QVERIFY(brown.red() > photoBrown.red() + 5 && brown.blue() < photoBrown.blue() - 2);
        driver.run("undo");
        QVERIFY(driver.document() == before);
    }

    void staysRightWhileABakeIsPending() {
        WindowDriver driver;
        projectPhoto(driver);
        chooseHardBrush(driver, pureGreen);
        driver.type("photoExposure", "1");
        // The bake ends in the middle of this stroke.
        driver.mouse(QTest::MousePress, driver.at({-0.5, 0.5, 0}));
        COMPARE_COLOUR(shownAt(driver, -0.5, 0.5), pureGreen, 2);
        driver.settle();
        driver.mouse(QTest::MouseMove, driver.at({-0.2, 0.5, 0}));
        driver.mouse(QTest::MouseRelease, driver.at({-0.2, 0.5, 0}));
        QCOMPARE(driver.document().layers.size(), 2U);
        QVERIFY(!driver.document().layers[0].needsBake);
        const QColor twiceAsBright(165, 112, 59);
        COMPARE_COLOUR(shownAt(driver, 0.3, -0.3), twiceAsBright, 2);
        COMPARE_COLOUR(shownAt(driver, -0.3, 0.5), pureGreen, 2);

        driver.type("photoExposure", "-1");
        driver.run("undo");
        driver.run("redo");
        COMPARE_COLOUR(onWall(driver.exportTexture(), 0.3, -0.3), QColor(86, 56, 26), 2);
        driver.run("undo");
        driver.settle();
        COMPARE_COLOUR(shownAt(driver, 0.3, -0.3), twiceAsBright, 2);
    }

    void masksOnTheModelAndFlattens() {
        WindowDriver driver;
        projectPhoto(driver);
        driver.type("brushHardness", "100");
        driver.key(Qt::Key_M);
        driver.drag(driver.at({-0.6, 0.4, 0}), driver.at({0.6, 0.4, 0}));
        driver.drag(driver.at({0.3, 0.6, 0}), driver.at({0.3, 0.2, 0}), Qt::LeftButton, Qt::ControlModifier);
        driver.key(Qt::Key_E);
        driver.drag(driver.at({-0.6, -0.4, 0}), driver.at({-0.2, -0.4, 0}));
        driver.type("photoFeather", "1");
        driver.settle();
        const Image live = driver.exportTexture();
        COMPARE_COLOUR(onWall(live, -0.3, 0.4), wallGrey, 0);
        COMPARE_COLOUR(onWall(live, 0.3, 0.4), pureGreen, 1);
        COMPARE_COLOUR(onWall(live, -0.3, -0.4), wallGrey, 0);

        driver.run("flattenLayer");
        driver.settle();
        QVERIFY(!driver.document().layers[0].photos);
        QVERIFY(driver.exportTexture() == live);
    }

    void masksOnThePhoto() {
        WindowDriver driver;
        projectPhoto(driver);
        driver.onDialog([&](QWidget& dialog) {
            auto* canvas = dialog.findChild<MaskCanvas*>();
            const int quarter = qRound(0.24 * std::min(canvas->width(), canvas->height()));
            QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->rect().center() + QPoint(quarter, quarter));
            driver.clickButton("Undo", &dialog);
            QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->rect().center() - QPoint(quarter, quarter));
            driver.clickButton("OK", &dialog);
        });
        driver.run("maskPhoto");
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, -0.435, 0.435), wallGrey, 0);
        COMPARE_COLOUR(onWall(texture, -0.2, 0.2), pureRed, 1);
        COMPARE_COLOUR(onWall(texture, 0.435, -0.435), photoBrown, 1);
    }

    void importsCamerasAndSwitchesPhotosOff() {
        WindowDriver driver;
        importCameras(driver);
        QCOMPARE(driver.control<QAbstractItemView>("photoList")->model()->rowCount(), 2);
        COMPARE_COLOUR(shownAt(driver, -0.7, 0.2), pureRed, 2);
        COMPARE_COLOUR(shownAt(driver, 0.7, 0.2), pureGreen, 2);
        driver.tickRow("photoList", 1);
        driver.settle();
        COMPARE_COLOUR(shownAt(driver, -0.7, 0.2), pureRed, 2);
        COMPARE_COLOUR(shownAt(driver, 0.7, 0.2), wallGrey, 2);
        driver.run("removePhoto");
        driver.run("removePhoto");
        QVERIFY(driver.document().layers.empty());
    }

    void keepsTheLastBakeWhenAPhotoIsGone() {
        WindowDriver driver;
        importCameras(driver);
        std::filesystem::remove(driver.folder() / "images/right.png");
        driver.type("photoFeather", "1");
        QTRY_VERIFY_WITH_TIMEOUT(driver.notices().join(' ').contains("right.png"), 60'000);
        COMPARE_COLOUR(shownAt(driver, 0.7, 0.2), pureGreen, 2);
        writeQuarteredPhoto(driver.folder() / "images/right.png");
        driver.clickButton("Bake Again");
        driver.settle();
        QVERIFY(driver.notices().isEmpty());
    }

    void looksThroughADistortedCamera() {
        WindowDriver driver;
        importCameras(driver);
        const ViewBookmark before = driver.navigator().state();
        driver.clickRow("photoList", 1);
        driver.key(Qt::Key_0);
        driver.wheel({300, 300}, -1);

        // 0.35 off the axis at a distance of 2, drawn in by the barrel distortion.
        const double slope = 0.175;
        const QRectF frame = driver.navigator().throughFrame();
        const double expected = frame.left() + (100 + 500 * slope * (1 - slope * slope)) / 200 * frame.width();
        QVERIFY(std::abs(driver.at({0.85, 0, 0}).x() - expected) < 0.01);
        const auto hit = driver.viewport().pick({expected, frame.center().y()});
        QVERIFY(hit && std::abs(hit->position.x + driver.document().model->mesh.origin.x - 0.85) < 0.003);

        driver.tickRow("layerList", 0);
        driver.clickRow("photoList", 1);
        driver.type("throughOverlay", "100");
        const QPoint inRedQuarter = (driver.navigator().throughFrame().center() - QPointF(40, 40)).toPoint();
        COMPARE_COLOUR(driver.viewport().grab().toImage().pixelColor(inRedQuarter), pureRed, 1);
        driver.type("throughOverlay", "0");
        COMPARE_COLOUR(driver.viewport().grab().toImage().pixelColor(inRedQuarter), wallGrey, 1);

        driver.key(Qt::Key_Escape);
        QVERIFY(driver.navigator().view().camera.pose == before.pose);
    }

    void showsEachDiagnosticView() {
        WindowDriver driver;
        projectPhoto(driver);
        QList<QImage> seen{driver.viewport().picture()};
        for (const char* view : {"showPosition", "showTriangleId", "showProjectedUv", "showValidity", "showTheta",
                                 "showDepth", "showPixelsPerTexel"}) {
            driver.run(view);
            QVERIFY(driver.viewport().easel().photoPreview());
            const QImage picture = driver.viewport().picture();
            QVERIFY2(!seen.contains(picture), view);
            seen << picture;
        }
        driver.run("flat");
        QCOMPARE(driver.viewport().picture(), seen.front());
    }

    void texturesTheSample() {
        WindowDriver driver;
        driver.click(driver.control("openSampleCard"));
        driver.settle();
        QCOMPARE(driver.document().layers.size(), 1U);
        QVERIFY(!driver.document().layers[0].pixels.empty());
        QVERIFY(!driver.editor().isModified());
        QCOMPARE(driver.notices(), QStringList());
    }
};

SPOLVERO_WINDOW_TEST_MAIN(PhotoLayersTest)
#include "photo_layers_test.moc"
