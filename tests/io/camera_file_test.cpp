#include "camera/projection.h"
#include "image/colour.h"
#include "io/camera_file.h"
#include "io/cameras/formats.h"
#include "io/image_file.h"
#include "support/lens_samples.h"
#include "support/scratch_folder.h"

#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

// Every file below describes one camera. It stands at (1, 2, 3) and looks along +x, with its right along -z and its
// down along +y. Its photo is 80 x 60, and its focal length 100. The point (11, 3, 1) is at (0.2, 0.1) on its plane.
namespace {

constexpr dvec3 landmark(11, 3, 1);
const dvec2 undistorted(60, 40);
const dvec2 barrelled(40 + 20 * (1 - 0.1 * 0.05), 30 + 10 * (1 - 0.1 * 0.05));
/// With OpenCV's p1 = 0.01 as well.
const dvec2 decentred = barrelled + dvec2(2 * 0.02, 0.05 + 2 * 0.01);

const std::string colmapPose = " 0.7071067811865476 0 -0.7071067811865476 0 3 -2 -1 ";

Path writePhoto(const ScratchFolder& folder, const std::string& name, ivec2 size = {80, 60}) {
    return folder.write(pathFromUtf8(name), encodeImage(Image::filled(size, SampleType::Byte, vec4(1)), "any.png"));
}

void writeColmap(const ScratchFolder& folder, const std::vector<std::string>& names,
                 const std::string& lens = "PINHOLE 80 60 100 100 40 30") {
    folder.write("sparse/0/cameras.txt", "# Camera list\r\n7 " + lens + "\r\n");
    std::string images;
    for (const std::string& name : names)
        images.append("1").append(colmapPose).append("7 ").append(name).append("\r\n1.5 2 -1\r\n");
    folder.write("sparse/0/images.txt", images);
}

std::vector<Photo> importAll(const PhotoImport& import) {
    Notices notices;
    return importPhotos(import, notices);
}

dvec2 landing(const Photo& photo, dvec3 meshOrigin = dvec3(0)) {
    return photo.camera.lens->project(photo.camera.pose.toCamera(landmark - meshOrigin));
}

template <class... Values>
std::string packed(Values... values) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    return bytes;
}

bool mentions(const std::string& text, const std::string& part) {
    return text.contains(part);
}

Path example(const std::string& name) {
    return Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "cameras" / name;
}

} // namespace

class CameraFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formatsAgree() {
        const std::vector<std::pair<const char*, dvec2>> files{{"colmap", decentred},
                                                               {"metashape.xml", decentred},
                                                               {"photo.xmp", decentred},
                                                               {"bundle.out", barrelled},
                                                               {"meshroom.sfm", decentred},
                                                               {"transforms.json", decentred},
                                                               {"fspy.json", undistorted + dvec2(4, -8)},
                                                               {"opencv_posed.yml", decentred}};
        const ScratchFolder folder;
        writePhoto(folder, "photo.png");
        for (const auto& [name, expected] : files) {
            const dvec3 origin(100, -50, 7);
            const std::vector<Photo> photos = importAll({example(name), folder.path(), origin});
            QCOMPARE(photos.size(), 1);
            QCOMPARE(countAlignedCameras(example(name)), 1);
            QVERIFY(looksLikeCameraFile(example(name)) && !holdsOnlyLenses(example(name)));
            QVERIFY2(glm::distance(landing(photos[0], origin), expected) < 1e-6, name);
        }
    }

    void binaryFormats() {
        const ScratchFolder folder;
        const Path photo = writePhoto(folder, "photo.png");
        folder.write("cameras.bin", packed(uint64_t{1}, 7, 2, uint64_t{80}, uint64_t{60}, 100.0, 40.0, 30.0, -0.1));
        folder.write("images.bin", packed(uint64_t{1}, 1, 1.0, 0.0, -1.0, 0.0, 3.0, -2.0, -1.0, 7) + "photo.png" +
                                       packed('\0', uint64_t{1}, 0.0, 0.0, int64_t{-1}));
        QCOMPARE_LT(glm::distance(landing(importAll({folder / "images.bin"}).at(0)), barrelled), 1e-6);

        const Bytes state = "{\"cameraParameters\":" + readFile(example("fspy.json")) + "}", pixels = readFile(photo);
        const Path project =
            folder.write("a.fspy", "fspy" + packed(1, int(state.size()), int(pixels.size())) + state + pixels);
        QVERIFY(*importAll({project}).at(0).file.content == pixels);
    }

    void everyColmapModel() {
        const double r = std::sqrt(0.05), theta = std::atan(r), t2 = theta * theta;
        const dvec2 plane(0.2, 0.1), e = plane * theta / r;
        const dvec2 tangential(2 * 0.01 * e.x * e.y + 0.02 * (t2 + 2 * e.x * e.x),
                               2 * 0.02 * e.x * e.y + 0.01 * (t2 + 2 * e.y * e.y));
        const std::vector<std::pair<std::string, dvec2>> models{
            {"SIMPLE_PINHOLE A", plane},
            {"PINHOLE B", plane},
            {"SIMPLE_RADIAL A 1", plane * 1.05},
            {"RADIAL A 1 4", plane * 1.06},
            {"OPENCV B 1 4 0 0", plane * 1.06},
            {"FULL_OPENCV B 1 4 0 0 8 2 0 0", plane * 1.061 / 1.1},
            {"OPENCV_FISHEYE B 1 0 2 0", e * (1 + t2 + 2 * t2 * t2 * t2)},
            {"FOV B 0.9", plane * std::atan(2 * r * std::tan(0.45)) / 0.9 / r},
            {"SIMPLE_RADIAL_FISHEYE A 1", e * (1 + t2)},
            {"RADIAL_FISHEYE A 0 1", e * (1 + t2 * t2)},
            {"THIN_PRISM_FISHEYE B 0 0 0.01 0.02 1 0 0.03 0.04",
             e * (1 + t2 * t2 * t2) + tangential + t2 * dvec2(0.03, 0.04)},
            {"RAD_TAN_THIN_PRISM_FISHEYE B 0 0 0 0 0 0 0.02 0.01 0.03 0 0 0.04",
             e + tangential + t2 * dvec2(0.03, 0.04 * t2)},
            {"SIMPLE_DIVISION A -1", 2.0 * plane / (1 + std::sqrt(1.2))},
            {"DIVISION B -1", 2.0 * plane / (1 + std::sqrt(1.2))},
            {"SIMPLE_FISHEYE A", e},
            {"FISHEYE B", e},
            {"EUCM B 0.6 2", plane / (0.6 * std::sqrt(1.1) + 0.4)},
            {"EQUIRECTANGULAR 80 60 80 60",
             dvec2(0.4 * std::atan(0.2), 0.6 * std::atan(0.1 / std::sqrt(1.04))) / std::numbers::pi}};
        const ScratchFolder folder;
        writePhoto(folder, "photo.png");
        for (const auto& [line, expected] : models) {
            writeColmap(folder, {"photo.png"},
                        QString::fromStdString(line)
                            .replace(" A", " 80 60 100 40 30")
                            .replace(" B", " 80 60 100 100 40 30")
                            .toStdString());
            QVERIFY2(glm::distance(landing(importAll({folder.path()}).at(0)), 100.0 * expected + dvec2(40, 30)) < 1e-6,
                     line.c_str());
        }
    }

    void findsPhotosAsPeopleKeepThem() {
        const ScratchFolder folder;
        writeColmap(folder, {"façade 1.png", "b.jpg", "C:\\scan\\left\\c.png", "d", "gone.png"});
        for (const char* name : {"fac\u0327ade 1.png", "B.PNG", "left/c.png", "right/c.png"})
            writePhoto(folder, name);
        writePhoto(folder, "d.png", {40, 30});
        Notices notices;
        const std::vector<Photo> photos = importPhotos({folder.path(), folder.path()}, notices);
        QCOMPARE(photos.size(), 4);
        QVERIFY(photos[2].file.path.ends_with("left/c.png"));
        QCOMPARE(photos[0].camera.lens, photos[1].camera.lens);
        QCOMPARE_LT(glm::distance(landing(photos[3]), undistorted / 2.0), 1e-6);
        QVERIFY(notices.size() == 1 && mentions(notices[0], "gone.png"));

        writeColmap(folder, {"c.png"});
        QVERIFY(mentions(errorFrom([&] { importAll({folder.path()}); }), "could be"));
    }

    void listsUnalignedCameras() {
        const ScratchFolder folder;
        writePhoto(folder, "photo.png");
        for (const char* name : {"metashape.xml", "bundle.out", "meshroom.sfm"}) {
            Notices notices;
            importPhotos({example(name), folder.path()}, notices);
            QVERIFY2(notices.size() == 1 && mentions(notices[0], "lost"), name);
        }
    }

    void refusalsNameTheirCause() {
        const ScratchFolder folder;
        writePhoto(folder, "photo.png");
        writePhoto(folder, "turned.png", {60, 80});
        const std::vector<std::array<std::string, 3>> cases{
            {"photo.png", "BOTTLE 80 60 1", "BOTTLE"},
            {"photo.png", "PINHOLE 80 60 100 100 40", "takes 4 parameters"},
            {"photo.png", "PINHOLE 80 60 100,5 100 40 30", "decimal point"},
            {"photo.png", "PINHOLE 80 60 0 0 40 30", "focal length"},
            {"photo.png", "PINHOLE -80 60 100 100 40 30", "not the size"},
            {"turned.png", "PINHOLE 80 60 100 100 40 30", "turned.png: the photo is 60 x 80"},
            {"gone.png", "PINHOLE 80 60 100 100 40 30", "gone.png"}};
        for (const auto& [photo, lens, cause] : cases) {
            writeColmap(folder, {photo}, lens);
            QVERIFY2(mentions(errorFrom([&] { importAll({folder.path()}); }), cause), cause.c_str());
        }
        QVERIFY(mentions(errorFrom([&] { importAll({example("kalibr.yaml")}); }), "not where a camera stood"));
        QVERIFY(mentions(errorFrom([&] { importAll({folder.write("a.json", "{}")}); }), "a.json: holds no cameras"));
    }

    void cutOffFilesGiveErrorsOrCameras() {
        int refused = 0;
        for (const auto& entry : std::filesystem::directory_iterator(example(""))) {
            const Bytes content = entry.is_directory() ? "" : readFile(entry.path());
            for (size_t length = 0; length < content.size(); length += 3)
                refused += !errorFrom([&] {
                                cameras::parseCameraFile(content.substr(0, length), lowerCaseExtension(entry.path()));
                            }).empty();
        }
        QCOMPARE_GT(refused, 1000);
    }

    void fourCoefficientsRaiseTheFisheyeQuestion() {
        const LensSource source{example("opencv_four.xml")};
        QVERIFY(holdsOnlyLenses(source.path));
        QVERIFY_THROWS_EXCEPTION(FisheyeQuestion, readLens(source, {80, 60}));
        QCOMPARE_LT(glm::distance(readLens(source, {80, 60}, false)->project({2, 1, 10}), decentred), 1e-6);

        const ScratchFolder folder;
        writePhoto(folder, "photo.png");
        const Photo photo = importAll({example("colmap"), folder.path(), dvec3(0), true, source}).at(0);
        QCOMPARE(photo.camera.lens->description().model, LensModel::Equidistant);
    }

    void kalibrChains() {
        const Path file = example("kalibr.yaml");
        QCOMPARE(lensNamesIn(file), (std::vector<std::string>{"cam0", "cam1"}));
        QVERIFY(mentions(errorFrom([&] { readLens({file}, {80, 60}); }), "cam1"));
        QCOMPARE_LT(glm::distance(readLens({.path = file, .name = "cam0"}, {80, 60})->project({2, 1, 10}), decentred),
                    1e-6);
        const double shifted = 10 - 0.2 * std::sqrt(105),
                     divisor = 0.6 * std::sqrt(5 + shifted * shifted) + 0.4 * shifted;
        QCOMPARE_LT(glm::distance(readLens({.path = file, .name = "cam1"}, {80, 60})->project({2, 1, 10}),
                                  dvec2(40, 30) + dvec2(200, 100) / divisor),
                    1e-6);
    }

    void ocamCalibCountsRowsFirst() {
        // The direct polynomial is stereographic, and the inverse one fits it only to about a right angle.
        const SharedLens lens = readLens({example("ocamcalib.txt")}, {800, 600});
        const double radius = 200 * std::tan(0.5);
        QCOMPARE_LT(
            glm::distance(lens->project(directionOfBearing({1, 0})), dvec2(410.5 + radius, 290.5 + 0.02 * radius)),
            0.2);
        QCOMPARE_LT(glm::distance(lens->project(directionOfBearing({0, 1})),
                                  dvec2(410.5 + 0.03 * radius, 290.5 + 1.1 * radius)),
                    0.2);
        QVERIFY(lens->thetaLimit() > 1.5 && lens->thetaLimit() < 2.2);
    }

    void tablesSurviveTheirFiles() {
        const ScratchFolder folder;
        const SharedLens truth = makeLens(sampleLenses().at("Brown"));
        const TableMeaning meaning{TableKind::UndistortStMap, 1};
        const Image floats = tableImage(*truth, {200, 150}, meaning);
        Image shorts(floats.size(), SampleType::Short);
        for (int y = 0; y < 150; ++y)
            for (int x = 0; x < 200; ++x)
                shorts.setPixel({x, y}, {linearFromSrgb(vec3(floats.pixel({x, y}))), 1});
        writeImage(shorts, folder / "map.png");
        // Directions are signed, and must pass through a float file's colour handling unchanged.
        writeImage(tableImage(*truth, {200, 150}, {}), folder / "directions.tif");
        for (const LensSource& source : {LensSource{folder / "map.png", LensSourceKind::Table, {}, meaning},
                                         LensSource{folder / "directions.tif", LensSourceKind::Table}}) {
            const SharedLens lens = readLens(source, truth->size());
            for (const dvec3 direction : directionsWithin(0.35, 50))
                QCOMPARE_LT(glm::distance(lens->project(direction), truth->project(direction)), 0.05);
        }
    }
};

QTEST_GUILESS_MAIN(CameraFileTest)
#include "camera_file_test.moc"
