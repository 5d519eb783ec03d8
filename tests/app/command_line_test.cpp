#include "io/image_file.h"
#include "io/model_file.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace spolvero;
using namespace spolvero::test;

namespace {

const vec4 red(1, 0, 0, 1);
const vec4 blue(0, 0, 1, 1);
const vec4 black(0, 0, 0, 1);

constexpr std::string_view wallCorners =
    "v 499999 5399999 0\nv 500001 5399999 0\nv 500001 5400001 0\nv 499999 5400001 0\n"
    "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const QString project = "project --mesh wall.obj --cameras cameras --photos photos --size 64 --background #000000 ";
const QString paint = "paint --mesh wall.obj --strokes strokes.json --size 64 --background #000000 ";

/// A folder with a surveyed wall, a photo of it that is red above and blue below, and a stroke across its top.
class Workshop : public ScratchFolder {
public:
    Workshop() {
        write("wall.obj", std::string(wallCorners) + "f 1/1 2/2 3/3 4/4\n");
        write("cameras/cameras.txt", "1 PINHOLE 100 100 160 160 50 50\n");
        write("cameras/images.txt", "1 0 1 0 0 -500000 5400000 4 1 a.png\n\n");
        writeImage(drawn({100, 100}, [](dvec2 at) { return at.y < 50 ? red : blue; }), write("photos/a.png", ""));
        write("strokes.json",
              R"({"view": {"position": [500000, 5400000, 4], "target": [500000, 5400000, 0], "up": [0, 1, 0],
            "fov_y": 28.072, "width": 64, "height": 64},
            "strokes": [{"color": "#ff0000", "radius": 6, "hardness": 1, "points": [[10, 16, 1], [54, 16, 1]]}]})");
    }

    int run(const QString& arguments,
            const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
        QProcess program;
        program.setWorkingDirectory(path().c_str());
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("SPOLVERO_PROGRAM"), QProcess::splitCommand(arguments));
        program.waitForFinished(300'000);
        output = program.readAllStandardOutput();
        errors = program.readAllStandardError();
        return program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
    }

    vec4 pixel(const Path& file, ivec2 at) const { return readImage(path() / file).pixel(at); }
    QJsonDocument json(const Path& file) const {
        return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path() / file)));
    }

    QByteArray output;
    QString errors;
};

} // namespace

/// The shipped program, with no display.
class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void projectsIntoEveryImageFormat() {
        Workshop shop;
        for (const std::string name : {"out.png", "out.jpg", "out.tif", "out.exr"}) {
            QCOMPARE(shop.run(project + "--report report.json --out " + name.c_str()), 0);
            QCOMPARE(readImage(shop / name).size(), ivec2(64));
            VERIFY_AT_MOST(difference(shop.pixel(name, {20, 10}), red), 0.02);
            VERIFY_AT_MOST(difference(shop.pixel(name, {20, 54}), blue), 0.02);
        }
        for (const char* step : {"load", "bake", "save"})
            QVERIFY(shop.json("report.json")["seconds"][step].isDouble());
    }

    void anObjKeepsItsSourcesCoordinatesAndNamesItsTexture() {
        Workshop shop;
        QCOMPARE(shop.run(project + "--out \"my model.obj\""), 0);
        Notices notices;
        const Model model = readModel(shop / "my model.obj", notices);
        QVERIFY(notices.empty());
        QCOMPARE(model.mesh.origin + dvec3(model.mesh.bounds().low), dvec3(499999, 5399999, 0));
        QCOMPARE(model.materials.at(0).textures.at(firstUdim)->pixel({20, 10}), red);

        QCOMPARE(
            shop.run("render \"my model.obj\" --out view.png --turn 0 --tilt 0 --shading flat --width 90 --height 60"),
            0);
        QCOMPARE(shop.pixel("view.png", {45, 15}), red);
        QCOMPARE(shop.pixel("view.png", {45, 45}), blue);
    }

    void rendersAChannelOrAnEnvironment() {
        Workshop shop;
        const QString render = "render wall.obj --out view.png --turn 0 --tilt 0 --width 90 --height 30 ";
        QCOMPARE(shop.run(render + "--channel metallic"), 0);
        QCOMPARE(shop.pixel("view.png", {45, 15}), black);
        writeImage(drawn({64, 32}, [](dvec2 at) { return at.x < 32 ? red : blue; }), shop / "sky.png");
        QCOMPARE(shop.run(render + "--environment sky.png --backdrop shown --rotation 90 --exposure -1"), 0);
        VERIFY_AT_MOST(difference(shop.pixel("view.png", {2, 15}), {0, 0, 0.735, 1}), 0.005);
        QCOMPARE(shop.run(render + "--environment photos/a.png"), 1);
        QVERIFY(shop.errors.contains("a.png") && shop.errors.contains("matcap"));
        QCOMPARE(shop.run(render + "--environment photos/a.png --sphere-map matcap"), 0);
        QCOMPARE(shop.run(render + "--channel height --shading lit"), 2);
    }

    void replaysStrokes() {
        Workshop shop;
        QCOMPARE(shop.run(paint + "--out out.png --report report.json"), 0);
        QCOMPARE(shop.pixel("out.png", {30, 16}), red);
        QCOMPARE(shop.pixel("out.png", {30, 24}), black);
        QVERIFY(shop.json("report.json")["event_ms"]["p99"].isDouble());
    }

    void aProjectHoldsItsPhotosAndTakesMoreLayers() {
        Workshop shop;
        QCOMPARE(shop.run(project + "--out direct.png"), 0);
        QCOMPARE(shop.run(project + "--out work.spolvero"), 0);
        std::filesystem::remove_all(shop / "photos");
        std::filesystem::remove(shop / "wall.obj");
        QCOMPARE(shop.run("export work.spolvero --out later.png"), 0);
        QVERIFY(readImage(shop / "later.png") == readImage(shop / "direct.png"));
        QCOMPARE(shop.run("export work.spolvero --size 32 --out small.png"), 0);
        QCOMPARE(readImage(shop / "small.png").size(), ivec2(32));

        QCOMPARE(shop.run("paint --mesh work.spolvero --strokes strokes.json --out work.spolvero"), 1);
        QCOMPARE(shop.run("paint --mesh work.spolvero --strokes strokes.json --out work.spolvero --replace-sources"),
                 0);
        QCOMPARE(shop.run("info work.spolvero"), 0);
        const QJsonDocument facts = QJsonDocument::fromJson(shop.output);
        QCOMPARE(facts["triangles"], 2);
        QCOMPARE(facts["layers"][0]["photos"], 1);
        QCOMPARE(facts["layers"][1]["name"], "Paint");
        QCOMPARE(shop.run("info cameras"), 0);
        QCOMPARE(QJsonDocument::fromJson(shop.output)["cameras"], 1);
    }

    void setsAndTilesGetFilesOfTheirOwn() {
        Workshop shop;
        shop.write("wall.obj",
                   std::string(wallCorners) +
                       "vt 2 1\nvt 3 1\nvt 3 2\nusemtl a/b\nf 1/1 2/2 3/3\nusemtl A?B\nf 1/1 3/3 4/4\nf 1/5 2/6 3/7\n");
        QCOMPARE(shop.run(project + "--out out.png"), 0);
        for (const char* name : {"out_a_b.png", "out_A_B_2.1001.png", "out_A_B_2.1013.png"})
            QVERIFY2(exists(shop / name), name);
    }

    void masksAndFillDecideWhatIsCovered() {
        Workshop shop;
        writeImage(drawn({50, 50}, [](dvec2 at) { return vec4(vec3(at.y < 20), 1); }),
                   shop.write("masks/a.png.png", ""));
        QCOMPARE(shop.run(project + "--masks masks --out out.png"), 0);
        QCOMPARE(shop.pixel("out.png", {20, 10}), red);
        QCOMPARE(shop.pixel("out.png", {20, 54}), black);
        QCOMPARE(shop.run(project + "--masks masks --fill --out out.png"), 0);
        QCOMPARE(shop.pixel("out.png", {20, 54}), red);
    }

    void aRigsMasksGoByTheirFolders() {
        Workshop shop;
        shop.write("cameras/images.txt",
                   "1 0 1 0 0 -500000 5400000 4 1 left/a.png\n\n2 0 1 0 0 -500000 5400000 4 1 right/a.png\n\n");
        writeImage(Image::filled({100, 100}, SampleType::Byte, red), shop.write("photos/left/a.png", ""));
        writeImage(Image::filled({100, 100}, SampleType::Byte, blue), shop.write("photos/right/a.png", ""));
        writeImage(Image::filled({100, 100}, SampleType::Byte, black), shop.write("masks/left/a.png.png", ""));
        QCOMPARE(shop.run(project + "--masks masks --out out.png"), 0);
        QCOMPARE(shop.pixel("out.png", {30, 30}), blue);
    }

    void newUvsComeWithTheirMeshAndOnlyWherePaintLands() {
        Workshop shop;
        shop.write("wall.obj", std::string(wallCorners) + "f 1 2 3 4\n");
        QCOMPARE(shop.run(paint + "--out out.png"), 0);
        QVERIFY(shop.errors.contains("out_uvs.obj"));
        QCOMPARE(
            shop.run("render out_uvs.obj --out view.png --turn 0 --tilt 0 --shading flat --width 100 --height 100"), 0);
        QCOMPARE(shop.pixel("view.png", {50, 27}), red);

        shop.write("wall.obj",
                   std::string(wallCorners) +
                       "v 500000 5399990 0\no mapped\nf 1/1 2/2 3/3\no painted\nf 1 3 4\no missed\nf 1 5 2\n");
        QCOMPARE(shop.run(paint + "--out part.spolvero"), 0);
        QCOMPARE(shop.run("info part.spolvero"), 0);
        const QJsonValue parts = QJsonDocument::fromJson(shop.output)["parts"];
        QVERIFY(parts[1]["has_uvs"].toBool() && !parts[2]["has_uvs"].toBool());
    }

    void theSampleBakes() {
        Workshop shop;
        QCOMPARE(shop.run("sample --out sample"), 0);
        const QStringList files = QString(shop.output).split('\n');
        QCOMPARE(
            shop.run(
                QString("project --mesh %1 --cameras %2 --photos %3 --size 256 --background #00ff00 --out vase.obj")
                    .arg(files[0], files[1], files[2])),
            0);
        QCOMPARE(shop.run("render vase.obj --out vase.jpg --shading flat --width 200 --height 200"), 0);
        const Image picture = readImage(shop / "vase.jpg");
        int unpainted = 0;
        int bright = 0;
        for (int i = 0; i < 200 * 200; ++i) {
            const vec4 colour = picture.pixel({i % 200, i / 200});
            unpainted += colour.g > 0.8 && colour.r < 0.3;
            bright += colour.r > 0.6;
        }
        VERIFY_AT_LEAST(bright, 3000);
        VERIFY_AT_MOST(unpainted, 20);
    }

    void failuresNameTheirCauseAndLeaveTheOutput_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& call, int status, const QString& cause,
                            const QString& file = "unused", const QString& content = {}) {
            QTest::newRow(name) << call << file << content << status << cause;
        };
        const QString out = "--out out.png ";
        row("unknown verb", "bake wall.obj", 2, "bake");
        row("window without a display", "wall.obj", 1, "needs a display");
        row("unknown option", project + out + "--colour red", 2, "colour");
        row("missing option", "project --mesh wall.obj " + out, 2, "--cameras");
        row("size too large", project + out + "--size 99999", 2, "99999");
        row("unknown format", project + "--out out.gif", 2, "out.gif");
        row("unknown choice", project + out + "--visibility magic", 2, "hybrid|depth|id");
        row("no such model", "export gone.obj " + out, 1, "gone.obj");
        row("broken photo", project + out, 1, "a.png", "photos/a.png", "not a picture");
        row("only back faces", project + out + "--flip", 1, "back faces");
        row("over a photo", project + "--out photos/a.png", 1, "source");
        row("over the model", project + "--out wall.obj", 1, "wall.obj");
        row("no such folder", project + "--out gone/out.png", 1, "gone/out.png");
        row("strokes not JSON", paint + out, 1, "strokes.json", "strokes.json", "{\"view\": ");
        row("strokes without a view", paint + out, 1, "view.position", "strokes.json", "{\"strokes\": []}");
    }

    void failuresNameTheirCauseAndLeaveTheOutput() {
        QFETCH(QString, call);
        QFETCH(QString, file);
        QFETCH(QString, content);
        QFETCH(QString, cause);
        Workshop shop;
        shop.write(file.toStdString(), content.toStdString());
        const Path earlier = shop.write("out.png", "earlier work");
        QTEST(shop.run(call), "status");
        QVERIFY2(shop.errors.contains(cause), qPrintable(shop.errors));
        QCOMPARE(readFile(earlier), "earlier work");
    }

    void aMachineWithoutOpenGlIsToldSo() {
        Workshop shop;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("__EGL_VENDOR_LIBRARY_FILENAMES", (shop / "none.json").c_str());
        QCOMPARE(shop.run(project + "--out out.png", environment), 1);
        QVERIFY2(shop.errors.contains("OpenGL 4.1"), qPrintable(shop.errors));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
