#include "ui/support/wall.h"

#include <QComboBox>
#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

namespace {

QPoint inUvView(WindowDriver& driver, double u, double v) {
    return driver.window().uvViewport().navigator().project({u, v, 0}).value().toPoint();
}

QColor shownInUvView(WindowDriver& driver, double u, double v) {
    return driver.window().uvViewport().picture().pixelColor(inUvView(driver, u, v));
}

void showUvView(WindowDriver& driver, const QString& command) {
    driver.run(command);
    driver.run("uvWireframe");
    QTRY_VERIFY(driver.window().uvViewport().isVisible());
    QTest::qWait(50);
}

} // namespace

class UvViewWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachViewShowsWhatTheOtherPaintsWhileThePenIsDown() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        showUvView(driver, "uvBeside");
        Viewport& uvView = driver.window().uvViewport();
        COMPARE_COLOUR(shownInUvView(driver, 0.75, 0.25), wallGrey, 1);

        driver.mouse(QTest::MousePress, driver.at({0.5, -0.5, 0}));
        COMPARE_COLOUR(shownInUvView(driver, 0.75, 0.25), pureRed, 1);
        driver.mouse(QTest::MouseRelease, driver.at({0.5, -0.5, 0}));

        COMPARE_COLOUR(driver.shown(driver.at({-0.5, 0.6, 0})), wallGrey, 1);
        QTest::mousePress(&uvView, Qt::LeftButton, {}, inUvView(driver, 0.25, 0.8));
        COMPARE_COLOUR(driver.shown(driver.at({-0.5, 0.6, 0})), pureRed, 1);
        QTest::mouseRelease(&uvView, Qt::LeftButton, {}, inUvView(driver, 0.25, 0.8));
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, -0.5, 0.6), pureRed, 0);
        COMPARE_COLOUR(onWall(texture, -0.5, -0.6), wallGrey, 0);

        driver.run("undo");
        COMPARE_COLOUR(shownInUvView(driver, 0.25, 0.8), wallGrey, 1);
        COMPARE_COLOUR(shownInUvView(driver, 0.75, 0.25), pureRed, 1);
    }

    void paintsTheChosenSetsTileAndMarksFaults() {
        WindowDriver driver;
        driver.folder().write("tiles.mtl", "newmtl plain\nKd 0 0 1\nnewmtl tiled\nKd 0 1 0\n");
        driver.drop(driver.folder().write(
            "tiles.obj",
            "mtllib tiles.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
            "vt 0 0\nvt 1 0\nvt 0 1\nvt 1.1 0.1\nvt 1.9 0.1\nvt 1.1 0.9\nvt 0.8 0.8\n"
            "usemtl plain\nf 1/1 2/2 3/3\nf 1/1 2/2 4/3\nf 2/7 3/7 4/7\nusemtl tiled\nf 1/1 3/2 4/3\nf 4/4 3/5 2/6\n"));
        chooseHardBrush(driver, pureRed);
        showUvView(driver, "uvAlone");
        QVERIFY(!driver.viewport().isVisible());
        Viewport& uvView = driver.window().uvViewport();
        const auto withOverlays = [&](double u, double v) {
            return uvView.grab().toImage().pixelColor(inUvView(driver, u, v));
        };
        COMPARE_COLOUR(withOverlays(0.3, 0.3), pureBlue, 1);
        driver.run("uvFaults");
        driver.waitForJobs();
        QVERIFY(withOverlays(0.3, 0.3).red() > 150);
        COMPARE_COLOUR(withOverlays(0.8, 0.8), QColor(255, 220, 0), 1);

        driver.choose("uvTextureSet", "tiled");
        driver.waitForJobs();
        COMPARE_COLOUR(withOverlays(0.3, 0.3), pureGreen, 1);
        COMPARE_COLOUR(withOverlays(1.3, 0.4), pureGreen, 1);
        QTest::mouseClick(&uvView, Qt::LeftButton, {}, inUvView(driver, 1.3, 0.3));
        const CanvasImages& pixels = driver.document().layers.at(0).pixels;
        QCOMPARE(pixels.size(), 1);
        QVERIFY(pixels.contains({1, 1002}));
    }
};

SPOLVERO_WINDOW_TEST_MAIN(UvViewWindowTest)
#include "uv_view_window_test.moc"
