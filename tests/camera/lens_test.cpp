#include "camera/cube_faces.h"
#include "camera/image_circle.h"
#include "camera/projection.h"
#include "support/lens_samples.h"

#include <QTest>
#include <opencv2/calib3d.hpp>

using namespace spolvero;
using namespace spolvero::test;
using std::numbers::pi;

namespace {

SharedLens sample(const std::string& name) {
    return makeLens(sampleLenses().at(name));
}

Image roundPhoto(dvec2 centre, double radius, float surround) {
    Image photo({400, 300}, SampleType::Byte);
    for (int y = 0; y < 300; ++y) {
        for (int x = 0; x < 400; ++x) {
            // A dark doorway reaches the rim, and must not be taken for it.
            const bool isLit = glm::distance(dvec2(x, y), centre) < radius && !(x > 280 && y > 130 && y < 190);
            photo.setPixel({x, y}, vec4(vec3(isLit ? 0.6F + 0.2F * std::sin(x * 0.3F) : surround), 1));
        }
    }
    return photo;
}

} // namespace

class LensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roundTrips_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, description] : sampleLenses())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    void roundTrips() {
        QFETCH(QString, name);
        const SharedLens plain = sample(name.toStdString());
        const SharedLens pinned = pinnedLens(plain, {{{700, 500}, {712, 490}, 300}, {{900, 560}, {895, 565}, 250}});
        for (const SharedLens& lens : {plain, pinned, reframedLens(pinned, {500, 700}, {0.5, 0.4}, {-30, 20})}) {
            const SharedLens rebuilt = makeLens(lens->description());
            for (dvec3 point : directionsWithin(0.999 * lens->thetaLimit())) {
                const dvec2 pixel = lens->project(lens->isOrthographic() ? point : 7.0 * point);
                point.z = lens->isOrthographic() ? 0 : point.z;
                const auto back = lens->unproject(pixel);
                QVERIFY2(back, qPrintable(QString::number(thetaOf(point))));
                QCOMPARE_LT(glm::distance(back.value(), point), 1e-6);
                QCOMPARE_LT(glm::distance(rebuilt->project(point), lens->project(point)), 1e-9);
            }
        }
        QCOMPARE(lensModelNamed(lensModelName(plain->description().model)), plain->description().model);
    }

    void agreesWithOpenCv() {
        for (const char* name : {"pinhole", "Brown", "rational", "thin prism and tilt", "Kannala-Brandt"}) {
            const SharedLens lens = sample(name);
            const LensDescription& d = lens->description();
            const cv::Matx33d matrix(d.focalLength.x, 0, d.principalPoint.x, 0, d.focalLength.y, d.principalPoint.y, 0,
                                     0, 1);
            std::vector<double> terms(14);
            const auto put = [&](const std::vector<double>& values, std::vector<int> places) {
                for (size_t i = 0; i < values.size(); ++i)
                    terms[places[i]] = values[i];
            };
            put(d.distortion.radial, {0, 1, 4});
            put(d.distortion.tangential, {2, 3});
            put(d.distortion.divisor, {5, 6, 7});
            put(d.distortion.prism, {8, 9, 10, 11});
            put(d.distortion.tilt, {12, 13});
            for (const dvec3 direction : directionsWithin(std::min(lens->thetaLimit(), 1.2), 50)) {
                const std::vector<cv::Point3d> point{{direction.x, direction.y, direction.z}};
                std::vector<cv::Point2d> pixel;
                if (d.model == LensModel::Equidistant)
                    cv::fisheye::projectPoints(point, pixel, cv::Vec3d(), cv::Vec3d(), matrix, d.parameters);
                else
                    cv::projectPoints(point, cv::Vec3d(), cv::Vec3d(), matrix, terms, pixel);
                QCOMPARE_LT(glm::distance(lens->project(direction), dvec2(pixel[0].x, pixel[0].y)), 1e-6);
            }
        }
    }

    void findsItsLimit() {
        const auto lens = [](LensModel model, std::vector<double> parameters, Distortion distortion = {}) {
            return LensDescription{
                model, {100, 100}, dvec2(50), dvec2(50), dvec2(0), std::move(parameters), std::move(distortion)};
        };
        LensDescription stated = lens(LensModel::Stereographic, {});
        stated.maxTheta = 2;
        const std::vector<std::pair<LensDescription, double>> cases{
            {lens(LensModel::Perspective, {}), pi / 2},
            {lens(LensModel::Perspective, {}, {.radial = {-0.3}}), std::atan(std::sqrt(1 / 0.9))},
            {lens(LensModel::Perspective, {}, {.radial = {-90}}), std::atan(std::sqrt(1 / 270.0))},
            {lens(LensModel::Perspective, {}, {.divisor = {-1}}), pi / 4},
            {lens(LensModel::Equidistant, {-0.1}), std::sqrt(1 / 0.3)},
            {lens(LensModel::Equisolid, {}), pi},
            {lens(LensModel::Division, {0.25}), pi / 4},
            {lens(LensModel::Unified, {2}), std::acos(-0.5)},
            {lens(LensModel::Unified, {0.5}), std::acos(-0.5)},
            {lens(LensModel::ExtendedUnified, {0.75, 1}), std::acos(-1 / 3.0)},
            {stated, 2},
        };
        for (const auto& [description, fold] : cases) {
            const double limit = makeLens(description)->thetaLimit();
            QCOMPARE_LT(limit, fold);
            QCOMPARE_GT(limit, 0.97 * fold);
        }
    }

    void nothingIsSeenPastTheFold() {
        const SharedLens lens = makeLens({.size = {100, 100}, .distortion = {.radial = {-0.3}}});
        QVERIFY(lens->unproject({0.69, 0}));
        QVERIFY(!lens->unproject({0.71, 0}));
    }

    void refusesNonsense() {
        const LensDescription good = sampleLenses().at("double sphere");
        const std::vector<std::function<void(LensDescription&)>> faults{
            [](auto& lens) { lens.size.x = 0; },
            [](auto& lens) { lens.focalLength.y = 0; },
            [](auto& lens) { lens.parameters.pop_back(); },
            [](auto& lens) { lens.parameters[0] = NAN; },
            [](auto& lens) { lens.distortion.radial = {-1e12}; },
            [](auto& lens) { lens.model = LensModel::DirectionTable; },
            [](auto& lens) { lens.pins.resize(maxPinCount + 1); },
        };
        for (const auto& fault : faults) {
            LensDescription lens = good;
            fault(lens);
            QVERIFY(!errorFrom([&] { makeLens(lens); }).empty());
        }
    }

    void pinsAreMetAndActLocally() {
        const SharedLens lens = sample("pinhole");
        const std::vector<WarpPin> pins{{{700, 500}, {720, 490}, 200}, {{760, 500}, {760, 500}, 200}};
        const SharedLens pinned = pinnedLens(lens, pins);
        for (const WarpPin& pin : pins)
            QCOMPARE_LT(glm::distance(pinned->project(lens->unproject(pin.from).value()), pin.to), 1e-6);
        QCOMPARE_LT(glm::distance(pinned->project(lens->unproject({400, 500}).value()), dvec2(400, 500)), 1e-6);
        QVERIFY(lens->isRectilinear() && !pinned->isRectilinear());
        QVERIFY(pinned->description().pins == pins);
    }

    void pinsReachAcrossAPanoramasWrap() {
        const SharedLens lens = sample("equirectangular");
        const SharedLens pinned = pinnedLens(lens, {{{1995, 500}, {1995, 520}, 200}});
        QVERIFY(pinned->wrapsAround());
        QCOMPARE_GT(pinned->project(lens->unproject({5, 500}).value()).y, 518.0);
    }

    void findsTheImageCircle() {
        const SharedLens lens = equidistantLens({1600, 1200}, dvec2(400), {800, 600});
        for (const float surround : {0.0F, 0.22F}) {
            // The nearest part of the rim is 4 * (170 - 8) pixels from the axis.
            const double limit = limitedToImageCircle(lens, roundPhoto({208, 150}, 170, surround))->thetaLimit();
            QCOMPARE_LT(limit, 1.62);
            QCOMPARE_GT(limit, 0.93 * 1.62);
        }
        QCOMPARE(limitedToImageCircle(lens, roundPhoto({200, 150}, 300, 0)), lens);
        QCOMPARE(limitedToImageCircle(lens, roundPhoto({200, 150}, 50, 0)), lens);
        QCOMPARE(limitedToImageCircle(lens, Image::filled({400, 300}, SampleType::Byte, {0, 0, 0, 1})), lens);
    }

    void cubeFacesTileTheSphere() {
        const Pose front = Pose::lookingAt({1, 2, 3}, {0, 1, 0}, {0, 1, 0});
        const auto faces = cubeFaceCameras(front, 100);
        const auto ray = [&](int face, dvec2 pixel) {
            return faces[face].pose.toWorld(*faces[face].lens->unproject(pixel));
        };
        for (int face = 0; face < 4; ++face)
            QCOMPARE_LT(glm::distance(ray(face, {100, 30}), ray((face + 1) % 4, {0, 30})), 1e-12);
        QCOMPARE_LT(glm::distance(ray(0, {30, 0}), ray(4, {30, 100})), 1e-12);
        QCOMPARE_LT(glm::distance(ray(0, {30, 100}), ray(5, {30, 0})), 1e-12);
    }
};

QTEST_GUILESS_MAIN(LensTest)
#include "lens_test.moc"
