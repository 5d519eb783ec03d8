#include "base/error.h"
#include "image/colour.h"
#include "image/image_operations.h"
#include "io/exif.h"
#include "io/image_file.h"
#include "support/lens_samples.h"
#include "support/scratch_folder.h"

#include <QTest>
#include <QtEndian>
#include <glm/packing.hpp>
#include <lcms2.h>
#include <random>

using namespace spolvero;
using namespace spolvero::test;
using namespace std::string_literals;

namespace {

float distance(vec4 a, vec4 b) {
    const vec4 apart = glm::abs(a - b);
    return std::max({apart.r, apart.g, apart.b, apart.a});
}

Image noise(ivec2 size, SampleType type, bool opaque) {
    std::mt19937 random(1);
    Image image(size, type);
    for (int i = 0; i < size.x * size.y; ++i) {
        const vec4 value(glm::unpackUnorm2x16(random()), glm::unpackUnorm2x16(random()));
        image.setPixel({i % size.x, i / size.x}, vec4(vec3(value), opaque ? 1 : value.a));
    }
    return image;
}

/// 32 x 16, in quarters: red and green above, blue and white below.
Image quarters() {
    Image image({32, 16}, SampleType::Byte);
    const vec4 colours[] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}};
    for (int i = 0; i < 32 * 16; ++i)
        image.setPixel({i % 32, i / 32}, colours[i % 32 / 16 + 2 * (i / 256)]);
    return image;
}

template <class Number>
Bytes big(Number number) {
    Bytes bytes(sizeof(Number), '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

Bytes withSegment(Bytes jpeg, char marker, const Bytes& data) {
    return jpeg.insert(2, Bytes{'\xff', marker} + big<quint16>(data.size() + 2) + data);
}

Bytes shortTag(quint16 tag, quint16 value) {
    return big(tag) + big<quint16>(3) + big<quint32>(1) + big(value) + big<quint16>(0);
}

Bytes withExif(const Bytes& jpeg, int orientation, int focalLengthIn35mmFilm = 0) {
    const Bytes first =
        big<quint16>(2) + shortTag(0x0112, orientation) + "\x87\x69\0\4\0\0\0\1"s + big<quint32>(38) + big<quint32>(0);
    return withSegment(jpeg, '\xe1',
                       "Exif\0\0MM\0*\0\0\0\x08"s + first + big<quint16>(1) + shortTag(0xa405, focalLengthIn35mmFilm) +
                           big<quint32>(0));
}

Bytes bytesOfProfile(cmsHPROFILE profile) {
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, nullptr, &size);
    Bytes bytes(size, '\0');
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    return "ICC_PROFILE\0\1\1"s + bytes;
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void losslessFormatsKeepEveryBit_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<SampleType>("type");
        for (const char* name : {"8.png", "8.tif", "8.TGA"})
            QTest::newRow(name) << name << SampleType::Byte;
        for (const char* name : {"16.png", "16.tiff"})
            QTest::newRow(name) << name << SampleType::Short;
    }
    void losslessFormatsKeepEveryBit() {
        QFETCH(QString, name);
        QFETCH(SampleType, type);
        for (const ivec2 size : {ivec2(1), ivec2(601, 503)}) {
            for (const bool opaque : {false, true}) {
                Image image = noise(size, type, opaque);
                image.setPixel({0, 0}, {0.2, 0.4, 0.6, opaque});
                QVERIFY(decodeImage(encodeImage(image, name.toStdString()), "x") == image);
            }
        }
    }

    void floatFormatsKeepHighlights() {
        Image image = noise({40, 70}, SampleType::Float, false);
        image.setPixel({3, 3}, {4, 0.5, 0, 0.25});
        for (const char* name : {"x.exr", "x.tif"}) {
            const Image read = decodeImage(encodeImage(image, name), name);
            for (int i = 0; i < 40 * 70; ++i)
                QVERIFY(distance(read.pixel({i % 40, i / 40}), image.pixel({i % 40, i / 40})) < 1e-5);
        }
    }

    void readsOtherKinds_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("tolerance");
        for (const char* name : {"palette.png", "interlaced.png", "lossless.webp", "palette.tif", "tiled-planar.tif",
                                 "cmyk.tif", "palette.bmp", "colour.bmp", "runs.tga", "half.exr"})
            QTest::newRow(name) << name << 1;
        for (const char* name : {"cmyk.jpg", "progressive.jpg", "lossy.heic", "linear.hdr"})
            QTest::newRow(name) << name << 4;
    }
    void readsOtherKinds() {
        QFETCH(QString, name);
        QFETCH(int, tolerance);
        const Bytes content =
            readFile(Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "images" / name.toStdString());
        const Image image = decodeImage(content, "x");
        QCOMPARE(image.size(), ivec2(64));
        QCOMPARE(decodeImageSize(content, "x"), ivec2(64));
        const vec3 colours[] = {{200, 40, 40}, {40, 160, 80}, {40, 80, 200}, {128, 128, 128}};
        for (int i = 0; i < 4; ++i)
            QVERIFY(distance(255.0F * image.pixel({16 + i % 2 * 32, 16 + i / 2 * 32}), vec4(colours[i], 255)) <=
                    tolerance + 0.5);
        QVERIFY(errorFrom([&] { decodeImage(content.substr(0, content.size() * 3 / 4), "cut"); }).starts_with("cut: "));
    }

    void aGreyRampIsTheSameAtEachDepth() {
        const Path folder = Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "images";
        for (const char* name : {"ramp-8.png", "ramp-16.png", "ramp-8.tif", "ramp-16.tif", "ramp-8.jpg"}) {
            const Image ramp = readImage(folder / name);
            for (int x = 0; x < 256; ++x)
                QVERIFY2(distance(255.0F * ramp.pixel({x, 0}), vec4(vec3(x), 255)) <
                             (Path(name).extension() == ".jpg" ? 1.5 : 0.01),
                         name);
        }
    }

    void dataStaysAsStored() {
        const Image grey = Image::filled({2, 2}, SampleType::Float, vec4(vec3(srgbFromLinear(0.25F)), 1));
        for (const char* name : {"x.exr", "x.tif"})
            QVERIFY(distance(decodeImage(encodeImage(grey, name), name, {.isData = true}).pixel({1, 1}),
                             vec4(vec3(0.25F), 1)) < 1e-5);
    }

    void followsEachOrientation() {
        // The stored quarters that end up at the top left and the top right.
        const std::pair<int, int> corners[] = {{0, 1}, {1, 0}, {3, 2}, {2, 3}, {0, 2}, {2, 0}, {3, 1}, {1, 3}};
        const Image stored = quarters();
        const auto quarter = [&](int i) { return stored.pixel({i % 2 * 31, i / 2 * 15}); };
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const Bytes file = withExif(encodeImage(stored, "x.jpg"), orientation);
            const Image image = decodeImage(file, "x", {.followExifOrientation = true});
            QCOMPARE(image.size(), orientation < 5 ? ivec2(32, 16) : ivec2(16, 32));
            QCOMPARE(decodeImageSize(file, "x", true), image.size());
            QVERIFY(distance(image.pixel({0, 0}), quarter(corners[orientation - 1].first)) < 0.02);
            QVERIFY(distance(image.pixel({image.size().x - 1, 0}), quarter(corners[orientation - 1].second)) < 0.02);
            QVERIFY(distance(decodeImage(file, "x").pixel({0, 0}), quarter(0)) < 0.02);
        }
    }

    void readsTheFocalLength() {
        const Bytes jpeg = encodeImage(quarters(), "x.jpg");
        QVERIFY(std::abs(exifFocalLength(withExif(jpeg, 1, 50), {3600, 2400}).value_or(0) - 5000) < 1);
        QVERIFY(!exifFocalLength(jpeg, {32, 16}) && !exifFocalLength("nonsense", {32, 16}));
    }

    void convertsColourProfiles() {
        const Bytes jpeg = encodeImage(Image::filled({8, 8}, SampleType::Byte, vec4(0.2, 0.2, 0.2, 1)), "x.jpg");
        cmsToneCurve* line = cmsBuildGamma(nullptr, 1);
        cmsToneCurve* lines[] = {line, line, line};
        const cmsCIExyYTRIPLE primaries{{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}};
        for (cmsHPROFILE linear :
             {cmsCreateRGBProfile(cmsD50_xyY(), &primaries, lines), cmsCreateGrayProfile(cmsD50_xyY(), line)}) {
            const Bytes file = withSegment(jpeg, '\xe2', bytesOfProfile(linear));
            QVERIFY(distance(decodeImage(file, "x").pixel({4, 4}), vec4(srgbFromLinear(vec3(0.2F)), 1)) < 0.01);
            QVERIFY(decodeImage(file, "x", {.followColourProfile = false}) == decodeImage(jpeg, "x"));
        }
        cmsFreeToneCurve(line);
        for (const Bytes& harmless : {bytesOfProfile(cmsCreate_sRGBProfile()), "ICC_PROFILE\0\1\1junk"s})
            QVERIFY(decodeImage(withSegment(jpeg, '\xe2', harmless), "x") == decodeImage(jpeg, "x"));
    }

    void refusesCutOffFiles() {
        const Image image = noise({64, 64}, SampleType::Byte, true);
        for (const std::string& extension : writableImageExtensions()) {
            const Bytes file = encodeImage(image, "x" + extension);
            for (const size_t size : {size_t{0}, size_t{20}, file.size() / 2, file.size() - 200})
                QVERIFY2(errorFrom([&] { decodeImage(file.substr(0, size), "cut"); }).starts_with("cut: "),
                         extension.c_str());
        }
        const Bytes jpeg = encodeImage(image, "x.jpg");
        QVERIFY(decodeImage(jpeg.substr(0, jpeg.size() - 2), "no end marker") == decodeImage(jpeg, "x"));
    }

    void refusesAHugeImageFromItsHeader() {
        Bytes jpeg = encodeImage(quarters(), "x.jpg");
        jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, big<quint16>(30'000) + big<quint16>(40'000));
        QVERIFY(errorFrom([&] { decodeImage(jpeg, "x"); }).starts_with("x: has 40000 x 30000 pixels"));
    }

    void shrinksWithoutColourFromTransparentPixels() {
        Image image = Image::filled({2, 1}, SampleType::Short, {1, 0, 0, 1});
        image.setPixel({1, 0}, {0, 1, 0, 0});
        QVERIFY(distance(resized(image, {1, 3}).pixel({0, 1}), {1, 0, 0, 0.5}) < 1e-4);
        QCOMPARE(decodeImage(encodeImage(quarters(), "x.jpg"), "x", {.longestSide = 6}).size(), ivec2(6, 3));
    }

    void replacesNoFileUntilAllAreWritten() {
        const ScratchFolder folder;
        const Path first = folder.write("first.png", "old");
        {
            PendingFiles files;
            files.write(first, "new");
            QVERIFY_THROWS_EXCEPTION(Error, files.write(folder / "absent/second.png", "new"));
        }
        QVERIFY(readFile(first) == "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    }
};

QTEST_GUILESS_MAIN(ImageFileTest)
#include "image_file_test.moc"
