#include "io/image_file.h"
#include "io/project_file.h"
#include "support/balls.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "ui/support/wall.h"
#include "widgets/form.h"

#include <QProcess>

using namespace spolvero;
using namespace spolvero::test;

namespace {

const vec4 red(1, 0, 0, 1);
const vec4 blue(0, 0, 1, 1);

/// A square without UVs that rises by one in ten towards +x. It is red above and blue below.
constexpr std::string_view slope = "v -1 -1 -0.1 0 0 1\nv 1 -1 0.1 0 0 1\nv 1 0 0.1 0 0 1\nv -1 0 -0.1 0 0 1\n"
                                   "v -1 0 -0.1 1 0 0\nv 1 0 0.1 1 0 0\nv 1 1 0.1 1 0 0\nv -1 1 -0.1 1 0 0\n"
                                   "f 1 2 3 4\nf 5 6 7 8\n";
const std::string corners = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const std::string square = corners + "f 1/1 2/2 3/3 4/4\n";
const std::string squareUpsideDown = corners + "f 1/3 2/4 3/1 4/2\n";

int runProgram(const ScratchFolder& folder, const QString& arguments) {
    QProcess program;
    program.setWorkingDirectory(folder.path().c_str());
    program.start(qEnvironmentVariable("SPOLVERO_PROGRAM"), QProcess::splitCommand(arguments));
    program.waitForFinished(300'000);
    return program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1;
}

void openSmall(WindowDriver& driver, const Path& file) {
    driver.drop(file);
    driver.settle();
    driver.editor().catchUp([](Document& next) { next.sets[0].size = ivec2(64); });
}

template <class Condition>
bool soon(const Condition& condition) {
    return QTest::qWaitFor(condition, 120'000);
}

} // namespace

class BakingWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void transfersFromTheCommandLine() {
        const ScratchFolder folder;
        folder.write("slope.obj", slope);
        folder.write("square.obj", square);
        QCOMPARE(runProgram(folder, "transfer --from slope.obj --mesh square.obj --size 32 --out a.png"), 0);
        const auto pixel = [&](const char* file, ivec2 at) { return readImage(folder / file).pixel(at); };
        VERIFY_AT_MOST(difference(pixel("a.png", {16, 4}), red), 0.01);
        VERIFY_AT_MOST(difference(pixel("a.png", {16, 28}), blue), 0.01);
        // Tilted once, although the height rises too.
        VERIFY_AT_MOST(difference(pixel("a_normal.png", {16, 8}), {0.45F, 0.5F, 1, 1}), 0.006);
        VERIFY_AT_LEAST(pixel("a_height.png", {28, 8}).r - pixel("a_height.png", {4, 8}).r, 0.4);
        QCOMPARE(pixel("a_occlusion.png", {16, 8}), vec4(1));
    }

    void theCommandLineUnwrapsAndRefuses() {
        const ScratchFolder folder;
        folder.write("slope.obj", slope);
        folder.write("bare.obj", corners + "f 1 2 3 4\n");
        const QString call = "transfer --from slope.obj --mesh bare.obj --size 32 ";
        QCOMPARE(runProgram(folder, call + "--maps colour --out a.png"), 0);
        QVERIFY(exists(folder / "a_uvs.obj") && !exists(folder / "a_normal.png"));
        QCOMPARE(runProgram(folder, call + "--maps normal --out shaded.obj"), 0);
        QVERIFY(readFile(folder / "shaded.obj").contains("\nvn "));
        QCOMPARE(runProgram(folder, call + "--maps colour,glow --out b.png"), 2);
        QCOMPARE(runProgram(folder, call + "--maps material --out b.png"), 1);
        QCOMPARE(runProgram(folder, call + "--out slope.obj"), 1);
        QCOMPARE(readFile(folder / "slope.obj"), Bytes(slope));
    }

    void exportsAProjectOnANewMesh() {
        const ScratchFolder folder;
        folder.write("slope.obj", slope);
        folder.write("square.obj", square);
        folder.write("turned.obj", squareUpsideDown);
        QCOMPARE(runProgram(folder, "transfer --from slope.obj --mesh square.obj --size 32 --out a.spolvero"), 0);
        QCOMPARE(runProgram(folder, "export a.spolvero --mesh turned.obj --out a.png"), 0);
        VERIFY_AT_MOST(difference(readImage(folder / "a.png").pixel({16, 4}), blue), 0.01);
        VERIFY_AT_MOST(difference(readImage(folder / "a_normal.png").pixel({16, 8}), {0.55F, 0.5F, 1, 1}), 0.006);
    }

    void bakesFromAnotherModelAndThenFollowsTheFile() {
        WindowDriver driver;
        openSmall(driver, driver.folder().write("square.obj", square));
        driver.answerWithFile(driver.folder().write("slope.obj", slope));
        driver.onDialog([&](QWidget& dialog) {
            driver.click(dialog.findChild<QWidget*>("transferMeasures"), {8, 8});
            driver.clickButton("Bake", &dialog);
        });
        driver.run("transfer");
        QVERIFY(soon([&] { return driver.notices().join("").contains("met nothing"); }));
        QVERIFY(driver.editor().activeLayer()->visible);
        driver.clickButton("Show Where");
        QVERIFY(soon([&] { return driver.document().layers.back().visible; }));
        QCOMPARE(texelOf(driver.document().layers.back().pixels, {2, 60}), red);

        driver.onDialog([&](QWidget& dialog) {
            driver.click(dialog.findChild<QWidget*>("transferMeasures"), {8, 8});
            driver.clickButton("Bake", &dialog);
        });
        driver.clickButton("Bake Again…");
        QVERIFY(soon([&] { return driver.notices().join("").contains("Every ray"); }));
        QCOMPARE(driver.document().layers.size(), 4U);
        const auto topOfTexture = [&] { return texelOf(driver.document().layers[0].pixels, {32, 8}); };
        QCOMPARE(topOfTexture(), red);

        const Document before = driver.document();
        driver.folder().write("square.obj", "v 0 0");
        driver.answerWithButton("OK");
        driver.run("reloadModel");
        QVERIFY(soon([&] { return driver.lastMessage().contains("square.obj"); }));
        QVERIFY(driver.document() == before);

        driver.folder().write("square.obj", squareUpsideDown);
        QVERIFY(soon([&] { return driver.notices().contains("square.obj has changed on disk."); }));
        driver.clickButton("Reload");
        QVERIFY(soon([&] { return driver.document().model != before.model; }));
        QCOMPARE(topOfTexture(), blue);
        driver.run("undo");
        QVERIFY(driver.document() == before);
    }

    void theReportOfABakeCostsNoWork() {
        WindowDriver driver;
        openSmall(driver, driver.folder().write("square.obj", square));
        const auto bakeWithin = [&](double percentage) {
            driver.onDialog([&, percentage](QWidget& dialog) {
                auto* slider = dialog.findChild<ValueSlider*>("transferDistance");
                if (!slider->isVisible())
                    driver.click(dialog.findChild<QWidget*>("transferMeasures"), {8, 8});
                Q_EMIT slider->edited(percentage);
                driver.clickButton("Bake", &dialog);
            });
        };
        const auto isReported = [&] { return driver.notices().join("").contains("met nothing"); };
        const Path source =
            driver.folder().write("raised.obj", "v -1 -1 0.02\nv 1 -1 0.2\nv 1 1 0.2\nv -1 1 0.02\nf 1 2 3 4\n");
        driver.answerWithFile(source);
        bakeWithin(3);
        driver.run("transfer");
        QVERIFY(soon(isReported));
        const Document baked = driver.document();
        bakeWithin(0.1);
        driver.answerWithButton("OK");
        driver.clickButton("Bake Again…");
        QVERIFY(soon([&] { return driver.lastMessage().contains("no ray"); }));
        QVERIFY(driver.document() == baked);

        driver.answerWithFile(source);
        bakeWithin(3);
        driver.run("transfer");
        QVERIFY(soon(isReported));
        // Its buttons would act on the next layer that gets the id of the misses.
        driver.run("undo");
        QVERIFY(!isReported());
    }

    void bakesPhotosAgainAfterAReload() {
        WindowDriver driver;
        openSmall(driver, driver.folder().write("square.obj", square));
        driver.drop(writeQuarteredPhoto(driver.folder() / "photo.png"));
        driver.key(Qt::Key_Return);
        driver.settle();
        const CanvasImages before = driver.document().layers.at(0).pixels;
        VERIFY_AT_LEAST(difference(texelOf(before, {20, 20}), texelOf(before, {43, 43})), 0.3);
        // Paint would turn with the square, since its UVs are the same. The camera stays.
        driver.folder().write("square.obj",
                              "v 1 1 0\nv -1 1 0\nv -1 -1 0\nv 1 -1 0\n" + square.substr(square.find("vt")));
        driver.run("reloadModel");
        driver.settle();
        const CanvasImages& after = driver.document().layers.at(0).pixels;
        VERIFY_AT_MOST(difference(texelOf(after, {20, 20}), texelOf(before, {43, 43})), 0.01);
        VERIFY_AT_MOST(difference(texelOf(after, {43, 43}), texelOf(before, {20, 20})), 0.01);
    }

    void bakesOcclusionAndCurvatureFromTheMenu() {
        WindowDriver driver;
        openSmall(driver, driver.folder().write("room.obj",
                                                objOf(PanelScene(PanelScene::cube(1, true), 16).document.model->mesh)));
        const auto bake = [&](const char* command) {
            driver.answerWithButton("Bake");
            driver.run(command);
            driver.settle();
        };
        bake("bakeOcclusion");
        QCOMPARE(driver.document().channelsOf(0), std::vector({Channel::BaseColour, Channel::Occlusion}));
        bake("removeAmbientShading");
        QCOMPARE(driver.editor().activeLayer()->blend, BlendMode::Divide);
        // No light enters the room, so 70% of its colour brightens by the most: 2.7 stops.
        driver.editor().catchUp([](Document& next) { next.sets[0].background = vec4(0.3F, 0.3F, 0.3F, 1); });
        const double brightened = 0.3 * (0.3 + 0.7 / std::pow(0.15, 1 / 2.2));
        VERIFY_AT_MOST(std::abs(driver.exportTexture().pixel({10, 10}).r - brightened), 0.01);
        bake("bakeCurvature");
        QVERIFY(driver.editor().activeLayer()->hasMask());
        driver.run("undo");
        QVERIFY(!driver.editor().activeLayer()->hasMask());
    }
};

SPOLVERO_WINDOW_TEST_MAIN(BakingWindowTest)
#include "baking_window_test.moc"
