#include "alignment/pair_canvas.h"
#include "camera/lens_description.h"
#include "io/image_file.h"
#include "ui/support/wall.h"
#include "widgets/notice_board.h"

#include <QLabel>
#include <QListWidget>

using namespace spolvero;
using namespace spolvero::test;

namespace {

const Photo& activePhoto(WindowDriver& driver) {
    return *driver.editor().activePhoto();
}

/// Of a pixel of the photo beside the viewport, in the viewport's coordinates.
QPointF onPhoto(WindowDriver& driver, dvec2 pixel) {
    const auto* canvas = driver.control<PairCanvas>("pairCanvas");
    return driver.viewport().mapFromGlobal(canvas->mapToGlobal(canvas->widgetPosition(toPoint(pixel))));
}

void markPair(WindowDriver& driver, dvec2 pixel, dvec3 point) {
    driver.mouse(QTest::MouseClick, onPhoto(driver, pixel));
    driver.mouse(QTest::MouseClick, driver.at(point));
}

QString report(WindowDriver& driver) {
    return driver.control<QLabel>("alignReport")->text();
}

void projectQuarteredPhoto(WindowDriver& driver) {
    openWall(driver);
    driver.drop(writeQuarteredPhoto(driver.folder() / "quarters.png"));
    driver.key(Qt::Key_Return);
    driver.settle();
}

void chooseLensFile(WindowDriver& driver, const QString& kind, const Path& file) {
    driver.onDialog([&driver, kind, file](QWidget& dialog) {
        driver.choose("lensKind", kind);
        driver.type("lensFile", toQString(file));
        QVERIFY(!dialog.isVisible());
    });
}

} // namespace

class PhotoAlignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pairsPlaceThePhoto() {
        WindowDriver driver;
        openWall(driver);
        driver.drop(writeQuarteredPhoto(driver.folder() / "quarters.png"));
        driver.clickButton("Align by Points Instead");
        driver.settle();

        // The photo lies on its side, over the wall's top right.
        const auto onWallAt = [](dvec2 pixel) { return dvec3(0.9 - pixel.y / 200, 0.9 - pixel.x / 200, 0); };
        const std::vector<dvec2> pixels{{20, 20}, {180, 20}, {180, 180}, {20, 180}, {100, 30}, {30, 100}, {170, 110}};
        for (const dvec2 pixel : pixels) {
            QCOMPARE(report(driver).contains("takes four pairs"), activePhoto(driver).pairs.size() < 4);
            markPair(driver, pixel, onWallAt(pixel));
        }
        markPair(driver, {110, 170}, {-0.6, -0.6, 0});
        QVERIFY2(report(driver).contains("Pair 8 disagrees"), qPrintable(report(driver)));
        QVERIFY(driver.control<QListWidget>("pairList")->item(7)->text().contains("left out"));

        driver.drag(driver.at({-0.6, -0.6, 0}), driver.at(onWallAt({110, 120})));
        driver.drag(onPhoto(driver, {110, 170}), onPhoto(driver, {110, 120}));
        QVERIFY2(!report(driver).contains("disagree") && !report(driver).contains("loose"), qPrintable(report(driver)));
        driver.mouse(QTest::MouseClick, onPhoto(driver, pixels[4]), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(activePhoto(driver).pairs.size(), 7);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(activePhoto(driver).pairs.size(), 8);

        driver.key(Qt::Key_Return);
        QVERIFY(!driver.control("pairCanvas")->isVisible());
        driver.settle();
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, 0.44, 0.44), pureRed, 3);
        COMPARE_COLOUR(onWall(texture, 0.44, 0.36), pureGreen, 3);
        COMPARE_COLOUR(onWall(texture, 0.36, 0.44), pureBlue, 3);
        COMPARE_COLOUR(onWall(texture, -0.2, 0.4), wallGrey, 3);
    }

    void camerasThatMissAreFitted() {
        WindowDriver driver;
        openWall(driver);
        const Path cameras = writeWallCameras(driver.folder());
        // As written, but ten times the size and far to the side.
        driver.folder().write("sparse/images.txt",
                              "1 0 1 0 0 505 0 20 1 left.png\n\n2 0 1 0 0 495 0 20 1 right.png\n\n");
        driver.answerWithButton("Import");
        driver.drop(cameras);
        QVERIFY(driver.notices().join(' ').contains("cameras miss the model"));
        driver.clickButton("Fit Them by Points");
        driver.settle();
        driver.window().notices().clear();
        for (const dvec2 corner : {dvec2(-1, -1), dvec2(1, -1), dvec2(1, 1), dvec2(-1, 1)})
            markPair(driver, 100.0 + 90.0 * corner, {-0.5 + 0.36 * corner.x, -0.36 * corner.y, 0});
        QVERIFY2(report(driver).contains("scale is unchanged"), qPrintable(report(driver)));
        driver.clickRow("photoList", 1);
        markPair(driver, {100, 100}, {0.5, 0, 0});
        markPair(driver, {190, 10}, {0.86, 0.36, 0});
        driver.clickButton("Done");
        driver.settle();
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, -0.55, 0.05), pureRed, 3);
        COMPARE_COLOUR(onWall(texture, 0.55, -0.05), photoBrown, 3);
    }

    void aPinDragsThePhotoLocally() {
        WindowDriver driver;
        projectQuarteredPhoto(driver);
        driver.run("warpPhoto");
        driver.drag(driver.at({0, 0, 0}), driver.at({0.15, -0.15, 0}));
        driver.key(Qt::Key_Return);
        driver.settle();
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, 0.12, -0.12), pureRed, 3);
        COMPARE_COLOUR(onWall(texture, 0.18, -0.18), photoBrown, 3);
        COMPARE_COLOUR(onWall(texture, 0.04, 0.8), pureGreen, 3);

        driver.run("warpPhoto");
        driver.mouse(QTest::MouseClick, driver.at({0.15, -0.15, 0}), Qt::LeftButton, Qt::ControlModifier);
        const auto pinCount = [&] { return activePhoto(driver).camera.lens->description().pins.size(); };
        QCOMPARE(pinCount(), 0);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pinCount(), 1);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(pinCount(), 0);
        // Undoing the photo itself ends the tool.
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!driver.control("pinReach")->isVisible());
    }

    void aDroppedCalibrationAsksWhetherItIsAFisheye() {
        WindowDriver driver;
        projectQuarteredPhoto(driver);
        driver.answerWithButton("OK");
        driver.answerWithButton("Fisheye");
        driver.drop(driver.folder().write("lens.yml", "K: [90, 0, 99.5, 0, 90, 99.5, 0, 0, 1]\nD: [0.01, 0, 0, 0]\n"));
        driver.settle();
        QCOMPARE(activePhoto(driver).camera.lens->description().model, LensModel::Equidistant);
        QCOMPARE(activePhoto(driver).camera.lens->description().focalLength.x, 90);
    }

    void aPlugInRunsOnlyWithConsent() {
        WindowDriver driver;
        openWall(driver);
        const Path plugIn = driver.folder() / "lens.so";
        std::filesystem::copy_file(toPath(QCoreApplication::applicationDirPath()) / "libcone_plug_in.so", plugIn);
        const Path file = driver.folder() / "red.png";
        writeImage(Image::filled({600, 400}, SampleType::Byte, {1, 0, 0, 1}), file);
        const Camera camera{Pose::lookingAt({0, 0, 0.3}, dvec3(0), {0, 1, 0}),
                            makeLens({.model = LensModel::PlugIn, .size = {600, 400}, .plugInPath = plugIn})};
        Document saved = driver.document();
        saved.addLayer("Photo").photos = PhotoSet{{{"red", {toUtf8(file)}, camera}}};
        driver.editor().open(saved, "saved");
        driver.settle();

        driver.answerWithButton("Cancel");
        driver.clickButton("Load Lens Plug-ins…");
        driver.run("lookThrough");
        QVERIFY(!activePhoto(driver).camera.lens->isUsable() && !driver.navigator().throughCamera());

        chooseLensFile(driver, "Plug-in", plugIn);
        driver.answerWithButton("Load");
        driver.run("chooseLens");
        driver.settle();
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, 0.4, 0), pureRed, 3);
        COMPARE_COLOUR(onWall(texture, 0.5, 0), wallGrey, 3);
    }

    void cubeFacesAreToldByTheirNames() {
        WindowDriver driver;
        openWall(driver);
        QStringList names;
        for (const char* face : {"back", "down", "front", "left", "right", "up"})
            names << '"' + toQString(writeQuarteredPhoto(driver.folder() / (std::string("room_") + face + ".png"))) +
                         '"';
        driver.answerWithFile(toPath(names.join(' ')));
        driver.run("addPanorama");
        driver.settle();
        const std::vector<Photo>& photos = driver.editor().activePhotos();
        QCOMPARE(photos.size(), 6);
        QCOMPARE(photos[1].name, "room_right.png");
        QCOMPARE_LT(glm::distance(photos[1].camera.pose.forward(), dvec3(1, 0, 0)), 1e-9);
        QCOMPARE_LT(glm::distance(photos[4].camera.pose.forward(), dvec3(0, 1, 0)), 1e-9);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(PhotoAlignmentTest)
#include "photo_alignment_test.moc"
