#include "camera/lens_plug_in.h"
#include "camera/linear_algebra.h"
#include "camera/pose_solver.h"
#include "camera/projection.h"
#include "support/lens_samples.h"
#include "support/scratch_folder.h"

#include <QTest>

using namespace spolvero;
using namespace spolvero::test;
using std::numbers::pi;

namespace {

std::string built(const char* name) {
    return (QCoreApplication::applicationDirPath() + '/' + name).toStdString();
}

/// The largest disagreement in pixels, both ways, over the directions that `truth` puts in its frame.
double worstDisagreement(const Lens& lens, const Lens& truth, double theta) {
    double worst = 0;
    for (const dvec3 direction : directionsWithin(theta, 3000)) {
        const dvec2 pixel = truth.project(direction);
        if (!isInFrame(truth, pixel))
            continue;
        const auto back = lens.unproject(pixel);
        for (const dvec2 other : {lens.project(direction), back ? truth.project(*back) : dvec2(nowhere)}) {
            // Near a panorama's poles, a pixel's width is no distance at all.
            const double width = truth.wrapsAround() ? std::sqrt(1 - direction.y * direction.y) : 1;
            const double across =
                truth.wrapsAround() ? std::remainder(other.x - pixel.x, truth.size().x) : other.x - pixel.x;
            worst = std::max(worst, std::hypot(across * width, other.y - pixel.y));
        }
    }
    return worst;
}

SharedLens throughTable(const Lens& lens, ivec2 size, const TableMeaning& meaning) {
    const SharedLens table = makeLens(describeTable(tableImage(lens, size, meaning), meaning));
    return reframedLens(table, lens.size(), dvec2(lens.size()) / dvec2(size), dvec2(0));
}

} // namespace

class BlackBoxLensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plugInIsNotLoadedUntilChosen() {
        const ScratchFolder folder;
        const std::string path = folder / "copy.so";
        std::filesystem::copy_file(built("libcone_plug_in.so"), path);
        const LensDescription saved{.model = LensModel::PlugIn, .size = {600, 400}, .plugInPath = path};
        const SharedLens unchosen = makeLens(saved);
        QVERIFY(!unchosen->isUsable());
        QVERIFY(unchosen->description() == saved);
        QVERIFY(!unchosen->unproject({300, 200}));

        QVERIFY(choosePlugIn(path) == saved);
        QVERIFY(makeLens(saved)->isUsable());
    }

    void plugInIsNeverCalledOutsideItsCone() {
        const SharedLens lens = makeLens(choosePlugIn(built("libcone_plug_in.so")));
        QCOMPARE_GT(lens->thetaLimit(), 0.97);
        QVERIFY(!lens->wrapsAround());
        for (const dvec3 direction : directionsWithin(pi))
            QCOMPARE_LT(glm::distance(lens->project(direction), dvec2(300, 200)), 250.0);
        QVERIFY(lens->project(dvec3(0)) == lens->project(dvec3(NAN)));
        for (int x = -100; x < 700; ++x)
            QCOMPARE(lens->unproject({x, 200}).has_value(), std::abs(x - 300) <= 250 * lens->thetaLimit());

        std::vector<PointPair> pairs;
        for (const dvec3 direction : directionsWithin(0.95, 6))
            pairs.push_back({lens->project(direction), direction * (2.0 + pairs.size())});
        QCOMPARE_LT(glm::length(solveAlignment(lens, pairs).camera.pose.position), 1e-4);
    }

    void examplePlugInMatchesItsFormula() {
        const SharedLens lens = makeLens(choosePlugIn(built("../examples/newton_fisheye.so")));
        // The built-in OCamCalib lens takes the inverse of such a formula as a series.
        const auto thetaAt = [](double r) { return std::atan2(r, 1800 - 1.8e-4 * r * r - 3e-12 * std::pow(r, 4)); };
        constexpr int terms = 12, samples = 200;
        Matrix powers(samples, terms);
        std::vector<double> radii;
        for (int i = 0; i < samples; ++i) {
            radii.push_back(3300.0 * i / samples);
            for (int k = 0; k < terms; ++k)
                powers(i, k) = std::pow(thetaAt(radii.back()) - pi / 2, k);
        }
        const SharedLens builtIn =
            makeLens({LensModel::OCamCalib, {6000, 4000}, dvec2(1), {3010.5, 1992.25}, dvec2(0), powers.solve(radii)});
        QCOMPARE_LT(worstDisagreement(*lens, *builtIn, 0.999 * lens->thetaLimit()), 0.05);
    }

    void plugInPanoramaWraps() {
        const SharedLens lens = makeLens(choosePlugIn(built("libpanorama_plug_in.so")));
        QVERIFY(lens->wrapsAround());
        QCOMPARE(lens->thetaLimit(), pi);
        QCOMPARE_LT(worstDisagreement(*lens, *makeLens(panoramaDescription({2000, 1000})), pi), 1e-3);
    }

    void whatIsNoPlugInIsRefused() {
        const ScratchFolder folder;
        const std::string path = folder.write("notes.so", "not a library");
        QVERIFY(errorFrom([&] { choosePlugIn(path); }).starts_with(path));
    }

    void tablesMatchTheirLenses_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("kind");
        QTest::newRow("fisheye directions") << "Kannala-Brandt" << int(TableKind::Directions);
        QTest::newRow("narrow directions") << "pinhole" << int(TableKind::Directions);
        QTest::newRow("panorama directions") << "equirectangular" << int(TableKind::Directions);
        QTest::newRow("undistort map") << "Brown" << int(TableKind::UndistortStMap);
        QTest::newRow("redistort map") << "Brown" << int(TableKind::RedistortStMap);
    }

    void tablesMatchTheirLenses() {
        QFETCH(QString, name);
        QFETCH(int, kind);
        const SharedLens truth = makeLens(sampleLenses().at(name.toStdString()));
        const SharedLens lens = throughTable(*truth, truth->size() / 4, {TableKind(kind), 1.35});
        QCOMPARE(lens->wrapsAround(), truth->wrapsAround());
        QCOMPARE_LT(worstDisagreement(*lens, *truth, truth->wrapsAround() ? pi : std::min(truth->thetaLimit(), 2.0)),
                    0.05);
    }

    void whatATableLacksLandsNowhere() {
        const SharedLens lens = throughTable(*makeLens(sampleLenses().at("pinhole")), {200, 150}, {});
        QVERIFY(!isInFrame(*lens, lens->project({0, 0.6, 1})));
        QVERIFY(!isInFrame(*lens, lens->project({0, 0, -1})));
    }

    void aFoldBakedIntoAMapIsFound() {
        const SharedLens truth =
            makeLens({LensModel::Perspective, {1200, 900}, dvec2(1100), {600, 450}, {}, {}, {.radial = {-0.3}}});
        const double limit = throughTable(*truth, {400, 300}, {TableKind::UndistortStMap, 2.2})->thetaLimit();
        QCOMPARE_LT(std::abs(limit - truth->thetaLimit()), 0.01);
    }

    void coarseTablesAreRefused() {
        QVERIFY(
            errorFrom([] { describeTable(Image::filled({8, 8}, SampleType::Byte, vec4(1)), {}); }).contains("16-bit"));
    }
};

QTEST_GUILESS_MAIN(BlackBoxLensTest)
#include "black_box_lens_test.moc"
