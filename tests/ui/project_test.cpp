#include "io/camera_file.h"
#include "io/photo_links.h"
#include "project/project_commands.h"
#include "project/project_session.h"
#include "ui/support/wall.h"

#include <QDir>
#include <QFileDialog>
#include <QOpenGLContext>
#include <QProcess>
#include <QSignalSpy>
#include <random>

using namespace spolvero;
using namespace spolvero::test;
namespace fs = std::filesystem;

/// Saving, opening and getting work back, in the real window.
class ProjectTest : public QObject {
    Q_OBJECT

    static void strokeAcross(WindowDriver& driver, double y) {
        driver.drag(driver.at({-0.6, y, 0}), driver.at({0.6, y, 0}));
    }

    static void paintAndSave(WindowDriver& driver) {
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0.5);
        driver.answerWithFile(driver.folder() / "my.wall");
        driver.key(Qt::Key_S, Qt::ControlModifier);
        driver.waitForJobs();
    }
    static Path savedPath(WindowDriver& driver) { return driver.folder() / "my.wall.spolvero"; }

    static bool hasJournal() { return !QDir(toQString(recoveryFolder())).entryList({"*.recovery"}).isEmpty(); }

    static bool isPaintedAt(const Document& document, double x, double y) {
        const ivec2 texel = dvec2(1 + x, 1 - y) * 128.0;
        return document.layers.at(0).pixels.at({}).texel(texel) == vec4(1, 0, 0, 1);
    }

    /// Paints one stroke and half of another, then says so and keeps the pen moving until it is killed.
    static void paintUntilKilled() {
        qputenv("XDG_DATA_HOME", qgetenv("SPOLVERO_TEST_VICTIM_DATA"));
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0.5);
        driver.mouse(QTest::MousePress, driver.at({-0.6, 0, 0}));
        driver.mouse(QTest::MouseMove, driver.at({0, 0, 0}));
        // A journal that is being written now may be older than the second stroke, but the next cannot be.
        driver.waitForJobs();
        QVERIFY(QSignalSpy(&driver.window().jobs(), &Jobs::runningChanged).wait(100'000));
        driver.waitForJobs();
        std::fputs("painted\n", stderr);
        for (int step = 0; step < 3000; ++step) {
            driver.mouse(QTest::MouseMove, driver.at({0, -0.001 * (step % 500), 0}));
            QTest::qWait(10);
        }
    }

private Q_SLOTS:
    void cleanup() { fs::remove_all(recoveryFolder()); }

    void savesAndReopens() {
        WindowDriver driver;
        paintAndSave(driver);
        QVERIFY(!driver.editor().isModified() && driver.window().windowTitle().startsWith("my.wall.spolvero"));
        QCOMPARE(driver.window().recentFiles().paths().front(), toQString(savedPath(driver)));
        const QImage thumbnail = QImage::fromData(QByteArray::fromStdString(readProjectThumbnail(savedPath(driver))));
        COMPARE_COLOUR(thumbnail.pixelColor(thumbnail.rect().center()), wallGrey, 2);

        strokeAcross(driver, -0.5);
        const Image before = driver.exportTexture();
        driver.answerWithFile(driver.folder() / "wall.obj");
        driver.answerWithButton("Save");
        driver.key(Qt::Key_N, Qt::ControlModifier);
        driver.waitForJobs();
        QVERIFY(driver.document().layers.empty());
        for (const char* source : {"wall.obj", "wall.mtl", "wall.png"})
            fs::remove(driver.folder() / source);
        driver.drop(savedPath(driver));
        QVERIFY(driver.exportTexture() == before && !hasJournal());
    }

    void getsWorkBackAfterAKillDuringPainting() {
        if (qEnvironmentVariableIsSet("SPOLVERO_TEST_VICTIM_DATA"))
            return paintUntilKilled();
        std::mt19937 random(5);
        for (int attempt = 0; attempt < 2; ++attempt) {
            const ScratchFolder temporary;
            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("SPOLVERO_TEST_VICTIM_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
            environment.insert("TMPDIR", toQString(temporary.path()));
            victim.setProcessEnvironment(environment);
            victim.setReadChannel(QProcess::StandardError);
            victim.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
            while (!victim.readAll().contains("painted"))
                QVERIFY2(victim.waitForReadyRead(-1), victim.readAllStandardOutput());
            QVERIFY(findRecoverableWork(recoveryFolder()).empty());
            QTest::qWait(static_cast<int>(random() % 2200));
            victim.kill();
            victim.waitForFinished(-1);

            WindowDriver driver;
            driver.answerWithButton("Recover");
            QVERIFY(offerRecovery(driver.window()));
            driver.waitForJobs();
            QVERIFY(driver.editor().isModified());
            QVERIFY(isPaintedAt(driver.document(), 0.3, 0.5) && isPaintedAt(driver.document(), -0.3, 0));
            QVERIFY(!isPaintedAt(driver.document(), 0.5, 0));
            driver.answerWithButton("Discard");
            QVERIFY(driver.window().close());
            driver.waitForJobs();
            QVERIFY(!hasJournal());
        }
    }

    void aBakeThatTheFileLacksCountsAsUnsaved() {
        WindowDriver driver;
        openWall(driver);
        const Path cameras = writeWallCameras(driver.folder());
        Document unbaked = driver.document();
        Notices notices;
        Layer& layer = unbaked.addLayer("photos");
        layer.photos = PhotoSet{importPhotos({cameras, driver.folder() / "images"}, notices)};
        layer.needsBake = true;
        writeProject(unbaked, savedPath(driver), notices);
        driver.drop(savedPath(driver));
        driver.settle();
        QVERIFY(driver.editor().isModified());
        driver.run("save");
        driver.waitForJobs();
        driver.run("bakeAgain");
        driver.settle();
        QVERIFY(!driver.editor().isModified() && !readProject(savedPath(driver)).layers[0].pixels.empty());
    }

    void asksBeforeSavingOverAnotherWindow() {
        WindowDriver driver;
        paintAndSave(driver);
        Document theirs = readProject(savedPath(driver));
        theirs.layers[0].name = "Theirs";
        Notices notices;
        writeProject(theirs, savedPath(driver), notices);
        strokeAcross(driver, 0);
        for (const bool overwrites : {false, true}) {
            driver.answerWithButton(overwrites ? "Overwrite" : "Cancel");
            driver.run("save");
            driver.waitForJobs();
            QCOMPARE(driver.editor().isModified(), !overwrites);
            QCOMPARE(readProject(savedPath(driver)).layers[0].name == "Theirs", !overwrites);
        }
    }

    void staysOpenWhenSavingFails() {
        WindowDriver driver;
        paintAndSave(driver);
        strokeAcross(driver, 0);
        fs::remove(savedPath(driver));
        fs::create_directory(savedPath(driver));
        driver.answerWithButton("Save");
        driver.answerWithButton("OK");
        QVERIFY(!driver.window().close());
        QVERIFY(driver.editor().isModified() && driver.lastMessage().contains("my.wall.spolvero"));
    }

    void salvagesADamagedProject() {
        WindowDriver driver;
        paintAndSave(driver);
        Bytes bytes = readFile(savedPath(driver));
        constexpr size_t pageSize = 16384, manifestPage = 2;
        writeFile(savedPath(driver), bytes.replace(manifestPage * pageSize, pageSize, pageSize, '\0'));
        driver.answerWithButton("Save As…");
        driver.answerWithFile(driver.folder() / "rest.spolvero");
        driver.drop(savedPath(driver));
        QVERIFY(driver.lastMessage().contains("is damaged"));
        QVERIFY(readFile(savedPath(driver)) == bytes);
        QVERIFY(isPaintedAt(readProject(driver.folder() / "rest.spolvero"), 0, 0.5));
    }

    void linksALargePhotoSetAndRelinksIt() {
        WindowDriver driver;
        openWall(driver);
        const Path photo = writeQuarteredPhoto(driver.folder() / "photo.png");
        const Camera camera{Pose::lookingAt({0, 0, 2}, {0, 0, 0}, {0, 1, 0}),
                            pinholeLens({100, 100}, {100, 100}, {50, 50})};
        driver.editor().addLayer(
            "Photo",
            {.name = "Photo", .photos = PhotoSet{{{.file = {toUtf8(photo)}, .camera = camera}}}, .needsBake = true});
        driver.settle();
        const Image baked = driver.exportTexture();
        const uintmax_t size = fs::file_size(photo);
        fs::resize_file(photo, 600'000'000);
        driver.answerWithFile(savedPath(driver));
        driver.answerWithButton("Link");
        driver.run("save");
        driver.waitForJobs();
        fs::resize_file(photo, size);
        fs::create_directories(driver.folder() / "moved/deeper");
        fs::rename(photo, driver.folder() / "moved/deeper/photo.png");

        driver.drop(savedPath(driver));
        QVERIFY(driver.notices().join(' ').contains("missing"));
        QVERIFY(driver.exportTexture() == baked);
        bool searched = false;
        driver.onDialog([&](QWidget& dialog) {
            // The driver's watch is busy with this answer, so the chooser is answered from here.
            QTimer::singleShot(0, &dialog, [&] {
                QFileDialog* chooser = dialog.findChild<QFileDialog*>();
                chooser->setDirectory(toQString(driver.folder() / "moved"));
                static_cast<QDialog*>(chooser)->accept();
            });
            driver.clickButton("Search a Folder…", &dialog);
            driver.waitForJobs();
            searched = !dialog.isVisible();
        });
        driver.run("relinkPhotos");
        QVERIFY(searched);
        QVERIFY(surveyLinkedFiles(driver.document()).missing.empty() && driver.editor().isModified());
    }

    void losesNothingWithTheOpenGlContext() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        strokeAcross(driver, 0.5);
        Q_EMIT driver.viewport().easel().context()->aboutToBeDestroyed();
        strokeAcross(driver, 0);
        COMPARE_COLOUR(driver.shown(driver.at({0, 0.5, 0})), pureRed, 1);
        QVERIFY(isPaintedAt(driver.document(), 0, 0.5) && isPaintedAt(driver.document(), 0, 0));
    }
};

SPOLVERO_WINDOW_TEST_MAIN(ProjectTest)
#include "project_test.moc"
