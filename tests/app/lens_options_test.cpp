#include "camera/lens_description.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "support/lens_samples.h"
#include "support/scratch_folder.h"

#include <QProcess>
#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr int side = 128;

vec4 colourTowards(dvec3 direction) {
    return {0.5 + 0.45 * glm::normalize(direction), 1};
}

/// A camera at the origin that looks along +z, and a square wall of side 4 that faces it from `wallAt` on that axis.
class WallScene {
public:
    WallScene(const Lens& lens, int wallAt) : m_wallAt(wallAt) {
        const QString corners =
            QString("v -2 -2 %1\nv 2 -2 %1\nv 2 2 %1\nv -2 2 %1\nvt 0 1\nvt 1 1\nvt 1 0\nvt 0 0\n").arg(wallAt);
        folder.write("wall.obj", corners.toStdString() + (wallAt < 0 ? "f 1/1 2/2 3/3 4/4\n" : "f 4/4 3/3 2/2 1/1\n"));
        folder.write("cameras.txt", "1 PINHOLE 10 10 5 5 5 5\n");
        folder.write("images.txt", "1 1 0 0 0 0 0 0 1 photo.png\n\n");
        Image photo(lens.size(), SampleType::Byte);
        for (int y = 0; y < photo.size().y; ++y)
            for (int x = 0; x < photo.size().x; ++x)
                photo.setPixel({x, y}, colourTowards(lens.unproject({x + 0.5, y + 0.5}).value_or(dvec3(0, 0, 1))));
        writeImage(photo, folder / "photo.png");
    }

    int project(const QStringList& options) {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdString(folder.path()));
        process.start(
            qEnvironmentVariable("SPOLVERO_PROGRAM"),
            QProcess::splitCommand(u"project --mesh wall.obj --cameras . --photos . --out out.png --size 128") +
                options);
        process.waitForFinished(-1);
        messages = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    /// From 0 to 1, of any texel but those beside the outline, which get nothing.
    float worstError() const {
        const Image texture = readImage(folder / "out.png");
        float worst = 0;
        for (int y = 4; y < side - 4; ++y)
            for (int x = 4; x < side - 4; ++x)
                worst = std::max(
                    worst, glm::distance(texture.pixel({x, y}),
                                         colourTowards({(dvec2(x, y) + 0.5) * 4.0 / double{side} - 2.0, m_wallAt})));
        return worst;
    }

    ScratchFolder folder;
    QString messages;

private:
    int m_wallAt;
};

QString plugIn(const char* kind) {
    return QString("%1/lib%2_plug_in.so").arg(QCoreApplication::applicationDirPath(), kind);
}

} // namespace

class LensOptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlackBoxLeavesNoSmearWhereItJumps() {
        const SharedLens panorama = makeLens(panoramaDescription({400, 200}));
        WallScene scene(*panorama, -2);
        writeImage(tableImage(*panorama, {200, 100}, {}), scene.folder / "table.exr");
        for (const QStringList& options :
             {QStringList{"--lens-plugin", plugIn("panorama")}, {"--lens-table", "table.exr"}}) {
            QVERIFY2(scene.project(options) == 0, qPrintable(scene.messages));
            QCOMPARE_LT(scene.worstError(), 0.012F);
        }
    }

    void aBakeKeepsWithinAPlugInsCone() {
        // The wall reaches beyond the cone, where this plug-in aborts.
        WallScene scene(*equidistantLens({600, 400}, dvec2(250), {300, 200}), 1);
        QVERIFY2(scene.project({"--lens-plugin", plugIn("cone")}) == 0, qPrintable(scene.messages));
        QCOMPARE_LT(glm::distance(readImage(scene.folder / "out.png").pixel({96, 64}), colourTowards({1, 0, 1})),
                    0.02F);
    }

    void anAmbiguousCalibrationNeedsTheFlag() {
        WallScene scene(*equidistantLens({200, 200}, dvec2(100), dvec2(100)), 2);
        scene.folder.write("lens.yml", "K: [100, 0, 99.5, 0, 100, 99.5, 0, 0, 1]\nD: [0, 0, 0, 0]\n");
        QCOMPARE(scene.project({"--lens", "lens.yml"}), 1);
        QVERIFY(scene.messages.contains("lens.yml") && scene.messages.contains("--fisheye"));
        QCOMPARE(scene.project({"--lens", "lens.yml", "--lens-table", "photo.png"}), 2);
        QCOMPARE(scene.project({"--lens", "lens.yml", "--fisheye", "yes"}), 0);
        QCOMPARE_LT(scene.worstError(), 0.012F);
    }

    void aProjectKeepsItsLensesAndLoadsNoPlugIn() {
        const SharedLens pinhole = pinholeLens({60, 40}, dvec2(50), {30, 20});
        const WallScene scene(*pinhole, 2);
        Notices notices;
        Document document = newDocument(std::make_shared<const Model>(readModel(scene.folder / "wall.obj", notices)));
        PhotoSet set;
        for (const SharedLens& lens :
             {makeLens({.model = LensModel::PlugIn, .size = {600, 400}, .plugInPath = plugIn("cone").toStdString()}),
              makeLens(describeTable(tableImage(*pinhole, {30, 20}, {}), {})),
              pinnedLens(pinhole, {{{20, 20}, {22, 19}, 15}})})
            set.photos.push_back(
                {.file = {toUtf8(scene.folder / "photo.png")}, .camera = {{}, lens}, .pairs = {{{1, 2}, {3, 4, 5}}}});
        document.addLayer("Photos").photos = set;
        for (const char* name : {"first.spolvero", "second.spolvero"}) {
            writeProject(document, scene.folder / name, notices);
            document = readProject(scene.folder / name);
        }

        const std::vector<Photo> photos = document.layers.at(0).photos.value_or(PhotoSet{}).photos;
        QVERIFY(!photos.at(0).camera.lens->isUsable());
        QVERIFY(photos[0].camera.lens->description() == set.photos[0].camera.lens->description());
        for (size_t i = 1; i < set.photos.size(); ++i) {
            QVERIFY(photos.at(i).camera.lens->project({-0.2, 0, 1}) ==
                    set.photos[i].camera.lens->project({-0.2, 0, 1}));
            QVERIFY(photos[i].pairs == set.photos[i].pairs);
        }
    }
};

QTEST_GUILESS_MAIN(LensOptionsTest)
#include "lens_options_test.moc"
