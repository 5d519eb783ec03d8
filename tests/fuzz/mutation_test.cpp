#include "fuzz/camera_readers.h"
#include "fuzz/readers.h"
#include "support/scratch_folder.h"

#include <QTest>
#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

void mutate(Bytes& bytes, std::mt19937& random) {
    static const std::string numbers[] = {"-1",   "0",     "7",   "255",  "99999", "4294967296",
                                          "1e38", "1e300", "nan", "null", "[]"};
    const size_t at = random() % (bytes.size() + 1), length = random() % 16;
    const size_t digits = std::min(bytes.find_first_of("0123456789", at), bytes.size());
    switch (random() % 8) {
    case 0:
        bytes.erase(at, random() % 4 ? length : Bytes::npos);
        break;
    case 1:
        bytes.insert(at, bytes.substr(random() % (bytes.size() + 1), length));
        break;
    case 2:
    case 3:
    case 4:
        bytes.replace(at, 1, 1, static_cast<char>(random()));
        break;
    default:
        bytes.replace(digits, bytes.find_first_not_of("0123456789.", digits) - digits,
                      numbers[random() % std::size(numbers)]);
    }
}

void checkMutations(const Bytes& seed, const std::function<bool(const Bytes&)>& feed) {
    QVERIFY(feed(seed));
    std::mt19937 random(1);
    const int rounds = qEnvironmentVariable("SPOLVERO_MUTATIONS", "200").toInt();
    for (int round = 0; round < rounds; ++round) {
        Bytes content = seed;
        for (int i = 0; i <= round % 3; ++i)
            mutate(content, random);
        QVERIFY_THROWS_NO_EXCEPTION(feed(content));
    }
}

Bytes manifestOf(const Path& path) {
    project::Database database(path);
    project::Statement select(database, "SELECT data FROM manifest");
    return select.step() ? project::unpack(select.bytes(0)).value_or("") : "";
}

} // namespace

/// A quick, seeded stand-in for the fuzzer: each reader accepts or refuses a damaged file, and does nothing worse.
class MutationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void strokeFilesSurvive() {
        const ScratchFolder folder;
        checkMutations(R"({"view": {"position": [0, 0, 5], "target": [0, 0, 0], "fov_y": 37, "width": 64, "height": 48},
                           "strokes": [{"color": "#e0a060", "radius": 12, "points": [[30, 20, 1], [32, 21]],
                           "tip": "chalk", "channels": {"height": 0.6}, "flow_curve": [[0, 0.2], [1, 1]], "seed": 3,
                           "fade": [70, 80], "symmetry": {"mirror": ["x"], "radial": 3, "center": [0, 0, 1]}}]})",
                       [&](const Bytes& content) { return feedReader(".strokes", content, folder.path()); });
    }

    void brushPresetsSurvive() {
        const ScratchFolder folder;
        checkMutations(encodeBrushPreset({"mine", Brush()}),
                       [&](const Bytes& content) { return feedReader(".brush", content, folder.path()); });
    }

    void presetsAndOpenRasterSurvive() {
        const ScratchFolder folder;
        prepareFolder(folder.path(), qgetenv("SPOLVERO_TEST_DATA").toStdString());
        const Bytes stack = R"(<image w="9" h="8"><stack><stack x="1" opacity="0.5" isolation="auto">
            <layer src="a.png" x="-2" y="3" composite-op="svg:multiply"/><text/></stack></stack></image>)";
        const std::pair<std::string, Bytes> seeds[] = {{".preset", builtInExportPresets().back().json},
                                                       {".stack", stack},
                                                       {".ora", openRasterWith(stack, folder.path())}};
        for (const auto& seed : seeds)
            checkMutations(seed.second,
                           [&](const Bytes& content) { return feedReader(seed.first, content, folder.path()); });
    }

    void survives_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"models/quad.obj", "models/quad.mtl", "models/quad.ply", "models/quad.gltf", "models/quad.glb",
              "models/quad.stl", "models/quad.fbx", "models/quad.dae", "images/runs.tga", "images/palette.bmp",
              "images/linear.hdr", "images/tiled-planar.tif", "images/palette.png", "images/progressive.jpg",
              "images/half.exr", "images/lossless.webp", "version-1.spolvero", "manifest.json"})
            QTest::newRow(name) << name;
    }
    void survives() {
        QFETCH(QString, name);
        const Path data = qgetenv("SPOLVERO_TEST_DATA").toStdString();
        const ScratchFolder folder;
        prepareFolder(folder.path(), data);
        const std::string kind = lowerCaseExtension(name.toStdString());
        const Bytes seed =
            kind == ".json" ? manifestOf(folder / "valid.spolvero") : readFile(data / name.toStdString());
        checkMutations(seed, [&](const Bytes& content) { return feedReader(kind, content, folder.path()); });
    }

    void camerasSurvive() {
        const Path folder = Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "cameras";
        std::vector<std::pair<std::string, Bytes>> seeds{
            {"colmap", readFile(folder / "colmap/cameras.txt") + "@@" + readFile(folder / "colmap/images.txt")}};
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            if (entry.is_regular_file() && entry.path().filename() != "list.txt")
                seeds.emplace_back(lowerCaseExtension(entry.path()).substr(1), readFile(entry.path()));
        for (const auto& seed : seeds)
            checkMutations(seed.second, [&](const Bytes& content) { return feedCameraReader(seed.first, content); });
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
