#include "bench/bench_asset.h"
#include "conversions.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "ui/support/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QToolBar>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr QSize viewSize(1280, 720);
constexpr auto strokeFile = "{\"view\": {\"position\": [0, 0, 4], \"target\": [0, 0, 0], \"up\": [0, 1, 0], \"fov_y\": "
                            "37, \"width\": 1280, \"height\": 720}, \"strokes\": [{\"color\": \"#e0a060\", \"radius\": "
                            "24, \"points\": [[440, 360, 1], [640, 160, 1], [840, 360, 1]]}]}";

QElapsedTimer startedClock() {
    QElapsedTimer clock;
    clock.start();
    return clock;
}

double secondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// Works the window, and times each step until its picture is on the screen.
class Session {
public:
    explicit Session(const Path& project) {
        time("Open the project", [&] { m_driver.drop(project); });
        for (int attempt = 0; attempt < 3; ++attempt) {
            m_driver.window().resize(m_driver.window().size() + viewSize - m_driver.viewport().size());
            QTest::qWait(100);
        }
        m_driver.run("front");
        rest();
    }

    void orbit() {
        std::vector<double> frames;
        const QPointF start = onRing(0);
        m_driver.mouse(QTest::MousePress, start, Qt::MiddleButton);
        for (int i = 1; i <= 40; ++i)
            frames.push_back(timed([&] {
                m_driver.mouse(QTest::MouseMove, start + QPointF(3 * std::min(i, 40 - i), 1), Qt::MiddleButton);
            }));
        report("Frame while orbiting, median", percentile(frames, 0.5));
        time("Full frame after orbiting", [&] { m_driver.mouse(QTest::MouseRelease, start, Qt::MiddleButton); });
    }

    void paint() {
        m_driver.run("brush");
        m_driver.type("brushSize", "24");
        rest();
        std::vector<double> firstDabs;
        for (int i = 0; i < 5; ++i) {
            timed([&] { m_driver.drag(onRing(0), onRing(0) + QPointF(4, 0), Qt::MiddleButton); });
            firstDabs.push_back(timed([&] { m_driver.mouse(QTest::MousePress, onRing(i)); }));
            timed([&] { m_driver.mouse(QTest::MouseRelease, onRing(i)); });
        }
        report("First dab after a camera move, worst of 5", percentile(firstDabs, 1));
        rest();
        const std::vector<double> events = stroke(0, 6, 400);
        report("Small brush, event to screen, median", percentile(events, 0.5));
        report("Small brush, event to screen, 99th percentile", percentile(events, 0.99));
        stroke(1, 1.5, 30);
        time("Undo a stroke", [&] { m_driver.run("undo"); });
        time("Redo it", [&] { m_driver.run("redo"); });
        rest();
        int frames = 0;
        const auto counting = QObject::connect(&m_driver.viewport(), &Viewport::refreshed, [&] { ++frames; });
        QTest::qWait(1000);
        QObject::disconnect(counting);
        std::printf("An idle second drew %d frames.\n", frames);
    }

    void useEachTool() {
        const Path image = m_driver.folder() / "decal.png";
        writeImage(benchPhoto({1024, 1024}), image);
        for (QAction* action : m_driver.window().findChild<QToolBar*>("toolStrip")->actions()) {
            if (action->isSeparator() || !action->isEnabled())
                continue;
            action->trigger();
            if (action->objectName() == "stencil" || action->objectName() == "decal")
                m_driver.answerWithFile(image);
            if (!m_driver.viewport().tool()->paints())
                continue;
            m_driver.mouse(QTest::MouseClick, onRing(4), Qt::LeftButton, Qt::ControlModifier); // a source, or an image
            rest();
            const uint64_t before = m_driver.editor().history().revision();
            const std::vector<double> events = stroke(2, 3, 50);
            const bool startedJob =
                std::ranges::contains(m_driver.window().jobs().running(), JobKind::Blocking, &Job::kind);
            const double waited = timed([&] { m_driver.waitForJobs(); });
            m_driver.key(Qt::Key_Return);
            m_driver.settle();
            if (m_driver.editor().history().revision() == before)
                continue;
            const std::string name = action->iconText().toStdString();
            const double total = std::accumulate(events.begin(), events.end(), 0.0);
            if (startedJob)
                report(name + ", as a job", total + waited);
            else
                report(name + ", mean event", total / static_cast<double>(events.size()));
            report(name + ", longest event", percentile(events, 1));
            m_driver.run("undo");
        }
        m_driver.run("brush");
    }

    void changeLayers() {
        rest();
        time("Change a layer's opacity", [&] { m_driver.type("layerOpacity", "60"); });
        for (const char* command : {"addLayer", "duplicateLayer", "mergeDown", "deleteLayer"})
            timeCommand(command);
    }

    void placePhoto() {
        const Path photo = m_driver.folder() / "photo.jpg";
        writeImage(benchPhoto({4000, 3000}), photo);
        time("Drop a 12 MP photo", [&] { m_driver.drop(photo); });
        report("Drag the photo, median event", percentile(stroke(0, 0.5, 20), 0.5));
        time("Bake it", [&] {
            m_driver.key(Qt::Key_Return);
            m_driver.settle();
        });
    }

    void useFiles() {
        timeCommand("save");
        time("Export", [&] { m_driver.exportTexture(); });
    }

    void changeModel(const Path& model) {
        rest();
        m_driver.onDialog([&](QWidget& dialog) { m_driver.clickButton("Unwrap", &dialog); });
        time("Unwrap, carry the paint over and bake the photo again", [&] {
            m_driver.run("unwrap");
            m_driver.settle();
        });
        rest();
        m_driver.answerWithFile(model);
        time("Load the model with other UVs, likewise", [&] {
            m_driver.run("replaceModel");
            m_driver.settle();
        });
    }

private:
    QPointF onRing(double angle) { return m_driver.at({0.75 * std::cos(angle), 0.75 * std::sin(angle), 0.4}); }

    /// Lets the window finish what it does when the user pauses.
    void rest() {
        m_driver.settle();
        for (double busy = 1; busy > 0.02;) {
            const std::clock_t before = std::clock();
            QTest::qWait(300);
            busy = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        }
    }

    double timed(const std::function<void()>& step) {
        const QElapsedTimer clock = startedClock();
        step();
        // One turn of the event loop draws the frame, and the next paints it.
        for (int turn = 0; turn < 2; ++turn)
            QApplication::processEvents();
        QApplication::sendPostedEvents();
        return secondsOn(clock);
    }

    void time(const std::string& what, const std::function<void()>& step) { report(what, timed(step)); }

    void timeCommand(const char* name) {
        rest();
        time(m_driver.window().commands().find(name)->iconText().toStdString(), [&] {
            m_driver.run(name);
            m_driver.waitForJobs();
        });
    }

    std::vector<double> stroke(double from, double to, int events) {
        std::vector<double> seconds{timed([&] { m_driver.mouse(QTest::MousePress, onRing(from)); })};
        for (int i = 1; i <= events; ++i)
            seconds.push_back(
                timed([&] { m_driver.mouse(QTest::MouseMove, onRing(from + (to - from) * i / events)); }));
        seconds.push_back(timed([&] { m_driver.mouse(QTest::MouseRelease, onRing(to)); }));
        return seconds;
    }

    WindowDriver m_driver;
};

} // namespace

/// Times each feature through the real window and the command line. Name an asset to run only that: `window:small`.
class WindowBench : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    static void addAssets() {
        QTest::addColumn<int>("triangles");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("layers");
        QTest::newRow("small") << 5'000 << 2048 << 2;
        QTest::newRow("usual") << 100'000 << 4096 << 5;
        QTest::newRow("large") << 2'000'000 << 8192 << 10;
    }

    Path writeAsset() {
        QFETCH(int, triangles);
        QFETCH(int, side);
        QFETCH(int, layers);
        Notices notices;
        writeProject(benchAsset({triangles, side, layers}), m_folder / "asset.spolvero", notices);
        return m_folder / "asset.spolvero";
    }

    void timeVerb(const std::string& what, const QString& arguments) {
        QProcess program;
        program.setWorkingDirectory(toQString(m_folder / ""));
        const QElapsedTimer clock = startedClock();
        program.start(QApplication::applicationDirPath() + "/../spolvero", arguments.split(' '));
        QVERIFY2(program.waitForFinished(-1) && program.exitCode() == 0, program.readAllStandardError().constData());
        report(what, secondsOn(clock));
    }

private Q_SLOTS:
    void startUp() {
        const QElapsedTimer clock = startedClock();
        const WindowDriver driver;
        report("Build and show the window", secondsOn(clock));
        timeVerb("Load the program", "--version");
    }

    void window_data() { addAssets(); }
    void window() {
        const Path project = writeAsset();
        timeVerb("Write the model to load later", "export asset.spolvero --size 256 --out model.obj");
        Session session(project);
        session.orbit();
        session.paint();
        session.useEachTool();
        session.changeLayers();
        session.placePhoto();
        session.useFiles();
        session.changeModel(m_folder / "model.obj");
    }

    void commandLine_data() { addAssets(); }
    void commandLine() {
        writeAsset();
        m_folder.write("strokes.json", strokeFile);
        timeVerb("info", "info asset.spolvero");
        timeVerb("render", "render asset.spolvero --out view.png");
        timeVerb("export a whole project", "export asset.spolvero --out copy.spolvero");
        timeVerb("export a texture", "export asset.spolvero --out texture.png");
        timeVerb("export an OBJ", "export asset.spolvero --out model.obj");
        timeVerb("export a GLB", "export asset.spolvero --out model.glb");
        timeVerb("paint", "paint --mesh model.obj --strokes strokes.json --out painted.png");
        timeVerb("unwrap", "export model.obj --unwrap --out unwrapped.obj");
        timeVerb("transfer", "transfer --from model.obj --mesh unwrapped.obj --out transferred.png");
    }
};

int main(int argc, char** argv) {
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000"); // the large asset can outlast Qt Test's five minutes
    return runWindowTest(argc, argv, [] { return std::make_unique<WindowBench>(); });
}

#include "window_bench.moc"
