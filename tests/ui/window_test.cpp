#include "io/image_file.h"
#include "ui/support/wall.h"

#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QThread>

using namespace spolvero;
using namespace spolvero::test;

/// Opening, painting, layers and exporting, in the real window.
class WindowTest : public QObject {
    Q_OBJECT

    static void strokeAcross(WindowDriver& driver, double y) {
        driver.drag(driver.at({-0.6, y, 0}), driver.at({0.6, y, 0}));
    }

private Q_SLOTS:
    void paintsWithMouseAndPenAndExports() {
        WindowDriver driver;
        driver.answerWithFile(writeWall(driver.folder()));
        driver.click(driver.control("openCard"));
        driver.settle();
        driver.key(Qt::Key_1);
        driver.key(Qt::Key_C);
        COMPARE_COLOUR(driver.shown(driver.at({0, 0, 0})), wallGrey, 1);

        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0.5);
        COMPARE_COLOUR(driver.shown(driver.at({0, 0.5, 0})), pureRed, 1);
        driver.type("colourHex", "0000ff");
        driver.penDrag(driver.at({-0.6, 0, 0}), driver.at({0.6, 0, 0}), 1);
        driver.penDrag(driver.at({-0.6, -0.5, 0}), driver.at({0.6, -0.5, 0}), 0.2);
        driver.penDrag(driver.at({0.4, 0.7, 0}), driver.at({0.4, 0.3, 0}), 1, true);
        QCOMPARE(driver.document().layers.size(), 1U);

        const Image texture = driver.exportTexture();
        QCOMPARE(texture.size(), ivec2(256));
        COMPARE_COLOUR(onWall(texture, -0.3, 0.5), pureRed, 0);
        COMPARE_COLOUR(onWall(texture, 0.4, 0.5), wallGrey, 0);
        COMPARE_COLOUR(onWall(texture, 0, 0), pureBlue, 0);
        const QColor light = onWall(texture, 0, -0.5);
        QVERIFY2(light.blue() > 135 && light.blue() < 225, qPrintable(light.name()));

        // The stroke is as wide as the size says, whatever the screen's scale.
        const double radius = 20 / (driver.at({1, 0, 0}) - driver.at({0, 0, 0})).x();
        COMPARE_COLOUR(onWall(texture, -0.3, 0.5 + radius - 0.02), pureRed, 0);
        COMPARE_COLOUR(onWall(texture, -0.3, 0.5 + radius + 0.02), wallGrey, 0);
    }

    void paintsUnderThePointerOnAScaledScreen() {
        QProcess scaled;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", "1.5");
        scaled.setProcessEnvironment(environment);
        scaled.start(QCoreApplication::applicationFilePath(), {"paintsWithMouseAndPenAndExports"});
        QVERIFY(scaled.waitForFinished(-1));
        QVERIFY2(scaled.exitStatus() == QProcess::NormalExit && scaled.exitCode() == 0, scaled.readAllStandardOutput());
    }

    void exportsEveryFormat() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, photoBrown);
        strokeAcross(driver, 0.5);
        for (const std::string extension : {".jpg", ".tif", ".exr", ".tga", ".obj"}) {
            const Path path = driver.folder() / ("painted" + extension);
            driver.answerWithFile(path);
            driver.run("export");
            driver.settle();
            if (extension != ".obj")
                COMPARE_COLOUR(onWall(readImage(path), 0, 0.5), photoBrown, 4);
        }

        driver.answerWithButton("Discard");
        driver.drop(driver.folder() / "painted.obj");
        QVERIFY(driver.document().layers.empty());
        COMPARE_COLOUR(driver.shown(driver.at({0, 0.5, 0})), photoBrown, 1);
        COMPARE_COLOUR(driver.shown(driver.at({0, -0.5, 0})), wallGrey, 1);
    }

    void undoesAndRedoesEachStroke() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        const Document blank = driver.document();
        strokeAcross(driver, 0.5);
        const Document once = driver.document();
        strokeAcross(driver, -0.5);

        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.document() == once);
        COMPARE_COLOUR(driver.shown(driver.at({0, -0.5, 0})), wallGrey, 1);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.document() == blank);
        QVERIFY(!driver.window().isWindowModified());
        driver.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(driver.document() == once);

        driver.mouse(QTest::MousePress, driver.at({0, 0, 0}));
        COMPARE_COLOUR(driver.shown(driver.at({0, 0, 0})), pureRed, 1);
        driver.key(Qt::Key_Escape);
        driver.mouse(QTest::MouseRelease, driver.at({0, 0, 0}));
        QVERIFY(driver.document() == once);
        COMPARE_COLOUR(driver.shown(driver.at({0, 0, 0})), wallGrey, 1);
    }

    void picksErasesAndLimitsOpacity() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, photoBrown);
        strokeAcross(driver, 0.5);
        driver.type("colourHex", "#00ff00");
        driver.key(Qt::Key_P);
        driver.mouse(QTest::MouseClick, driver.at({0, 0.5, 0}));
        QCOMPARE(driver.control<QLineEdit>("colourHex")->text(), photoBrown.name());

        driver.key(Qt::Key_E);
        strokeAcross(driver, 0.5);
        driver.key(Qt::Key_B);
        driver.type("colourHex", "#000000");
        driver.type("brushOpacity", "50");
        strokeAcross(driver, 0);
        const Image texture = driver.exportTexture();
        COMPARE_COLOUR(onWall(texture, 0, 0.5), wallGrey, 0);
        COMPARE_COLOUR(onWall(texture, 0, 0), QColor(64, 64, 64), 1);
    }

    void arrangesLayers() {
        WindowDriver driver;
        openWall(driver);
        const auto centre = [&] { return driver.shown(driver.at({0, 0, 0})); };
        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0);
        driver.run("addLayer");
        driver.type("colourHex", "#0000ff");
        strokeAcross(driver, 0);
        COMPARE_COLOUR(centre(), pureBlue, 1);
        driver.run("lowerLayer");
        COMPARE_COLOUR(centre(), pureRed, 1);
        driver.tickRow("layerList", 0);
        COMPARE_COLOUR(centre(), pureBlue, 1);

        auto* list = driver.control<QListWidget>("layerList");
        driver.run("raiseLayer");
        QCOMPARE(driver.document().layers.front().name, "Paint 1");
        driver.clickRow("layerList", 0);
        const Document opaque = driver.document();
        driver.dragSlider("layerOpacity", -100);
        QVERIFY(driver.document().layers.back().opacity < 0.8F);
        driver.run("undo");
        QVERIFY(driver.document() == opaque);

        driver.run("renameLayer");
        QTest::keyClicks(list->findChild<QLineEdit*>(), "<b>Sky");
        QTest::keyClick(list->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(driver.document().layers.back().name, "<b>Sky");
        driver.run("deleteLayer");
        QCOMPARE(list->count(), 1);
        COMPARE_COLOUR(centre(), wallGrey, 1);
    }

    void offersToFixBackFaces_data() {
        QTest::addColumn<QString>("remedy");
        QTest::newRow("flip") << "Flip Faces";
        QTest::newRow("two-sided") << "Make Two-Sided";
    }

    void offersToFixBackFaces() {
        QFETCH(QString, remedy);
        WindowDriver driver;
        openWall(driver, true);
        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0);
        QVERIFY(driver.document().layers.empty());
        QVERIFY(driver.notices().join(' ').contains("back faces"));
        driver.clickButton(remedy);
        strokeAcross(driver, 0);
        COMPARE_COLOUR(onWall(driver.exportTexture(), 0, 0), pureRed, 0);
    }

    void leavesHiddenPartsAlone() {
        WindowDriver driver;
        openWall(driver);
        driver.tickRow("partList", 0);
        QVERIFY(driver.document().parts[0].hidden);
        strokeAcross(driver, 0);
        QVERIFY(driver.document().layers.empty());
    }

    void asksBeforeDiscardingWork() {
        WindowDriver driver;
        openWall(driver);
        strokeAcross(driver, 0);
        driver.answerWithButton("Cancel");
        driver.drop(driver.folder() / "wall.obj");
        driver.answerWithButton("Cancel");
        QVERIFY(!driver.window().close());
        QCOMPARE(driver.document().layers.size(), 1U);

        driver.answerWithButton("Discard");
        driver.drop(driver.folder() / "wall.obj");
        QVERIFY(driver.document().layers.empty());
        QCOMPARE(driver.window().recentFiles().paths(), QStringList(toQString(driver.folder() / "wall.obj")));
        QVERIFY(driver.window().close());
    }

    void asksBeforeReplacingSourceFiles() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0);
        const Path source = driver.folder() / "wall.png";
        for (const auto& [answer, colour] :
             {std::pair("Cancel", wallGrey), std::pair("Replace the Originals", pureRed)}) {
            driver.answerWithFile(source);
            driver.answerWithButton(answer);
            driver.run("export");
            driver.settle();
            COMPARE_COLOUR(onWall(readImage(source), 0, 0), colour, 0);
        }
    }

    void namesBadFilesAndKeepsTheDocument_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"broken.ply", "broken.jpg", "<b>notes.doc"})
            QTest::newRow(name) << name;
    }

    void namesBadFilesAndKeepsTheDocument() {
        QFETCH(QString, name);
        WindowDriver driver;
        openWall(driver);
        const Document before = driver.document();
        driver.answerWithButton("OK");
        driver.drop(driver.folder().write(toPath(name), "not what it seems"));
        QVERIFY2(driver.lastMessage().contains(name), qPrintable(driver.lastMessage()));
        QVERIFY(driver.document() == before);
    }

    void cancelsLongWork() {
        WindowDriver driver;
        bool delivered = false;
        const auto endless = [](const Progress& progress) -> int {
            for (;; QThread::msleep(1))
                progress.report(0.5);
        };
        for (const JobKind kind : {JobKind::Blocking, JobKind::Background}) {
            driver.window().jobs().start("Waiting", kind, endless, [&](int) { delivered = true; });
            const auto buttons = driver.window().findChildren<QWidget*>("cancelJob");
            QTRY_VERIFY(std::ranges::any_of(buttons, &QWidget::isVisible));
            driver.clickButton("Cancel");
            driver.waitForJobs();
        }
        QVERIFY(!delivered);
    }

    void saysWhenOpenGlIsTooOld() {
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MESA_GL_VERSION_OVERRIDE", "3.3");
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("SPOLVERO_PROGRAM"));
        QByteArray said;
        const bool told = QTest::qWaitFor(
            [&] { return (said += program.readAllStandardError()).contains("needs OpenGL 4.1"); }, 60'000);
        program.kill();
        program.waitForFinished();
        QVERIFY2(told, said);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(WindowTest)
#include "window_test.moc"
