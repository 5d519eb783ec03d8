#include "camera/camera_set_fit.h"
#include "camera/rotation.h"
#include "support/lens_samples.h"

#include <QTest>
#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// A cube from -1 to 1 is the model.
class Scene {
public:
    explicit Scene(unsigned seed) : m_random(seed) {}

    double uniform(double low, double high) { return std::uniform_real_distribution(low, high)(m_random); }
    dvec3 point() { return {uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)}; }
    Pose poseAt(double distance) { return Pose::lookingAt(distance * glm::normalize(point()), 0.1 * point(), point()); }

    /// Near the corners first, as a careful user would spread them.
    std::vector<PointPair> mark(const Camera& camera, int count, double noise) {
        std::normal_distribution<double> normal;
        std::vector<PointPair> pairs;
        for (int i = 0; i < count; ++i) {
            const int corner = i % 8 * 3 % 8;
            const dvec3 at = 0.8 * (2.0 * dvec3(corner & 1, corner >> 1 & 1, corner >> 2) - 1.0) + 0.2 * point();
            pairs.push_back(
                {camera.lens->project(camera.pose.toCamera(at)) + noise * dvec2{normal(m_random), normal(m_random)},
                 at});
        }
        return pairs;
    }

    void spoil(PointPair& pair) {
        const double angle = uniform(0, 7);
        pair.pixel += std::exp(uniform(std::log(15), std::log(600))) * dvec2(std::cos(angle), std::sin(angle));
    }

    double rmsErrorOverModel(const Camera& found, const Camera& truth) {
        double sum = 0;
        for (int i = 0; i < 200; ++i) {
            const dvec3 at = point();
            dvec2 miss = found.lens->project(found.pose.toCamera(at)) - truth.lens->project(truth.pose.toCamera(at));
            miss.x = std::remainder(miss.x, truth.lens->size().x);
            sum += glm::dot(miss, miss);
        }
        return std::sqrt(sum / 200);
    }

private:
    std::mt19937 m_random;
};

SharedLens lensWith(double focalLength, double radial = 0) {
    return makeLens(
        {LensModel::Perspective, {3000, 2000}, dvec2(focalLength), {1500, 1000}, {}, {}, {.radial = {radial}}});
}

const Box3 cube{vec3(-1), vec3(1)};

} // namespace

class AlignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eightNoisyPairsWithOneWrong() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            Scene scene(seed);
            const double focalLength = scene.uniform(1500, 8000);
            const Camera truth{scene.poseAt(1 + focalLength / 600), lensWith(focalLength)};
            std::vector<PointPair> pairs = scene.mark(truth, 8, 0.5);
            scene.spoil(pairs[seed % 8]);
            const Alignment found = solveAlignment(lensWith(3000), pairs);
            for (size_t i = 0; i < 8; ++i)
                QVERIFY2(found.pairs[i].isOutlier == (i == seed % 8), qPrintable(QString::number(seed)));
            QCOMPARE_LT(scene.rmsErrorOverModel(found.camera, truth), 1.0);
        }
    }

    void fourPairsGiveThePoseThroughAnyLens() {
        for (const auto& [name, description] : sampleLenses()) {
            for (unsigned seed = 0; seed < 5; ++seed) {
                Scene scene(seed);
                const SharedLens lens = makeLens(description);
                // Lenses that can see behind themselves stand inside the model.
                const Camera truth{scene.poseAt(lens->thetaLimit() > 3 ? 0.3 : 4), lens};
                const Alignment found = solveAlignment(lens, scene.mark(truth, 4, 0));
                QVERIFY2(found.rmsError < 0.01, name.c_str());
                QVERIFY2(glm::distance(found.camera.pose.forward(), truth.pose.forward()) < 1e-4, name.c_str());
                QVERIFY(!found.solved.focalLength);
            }
        }
    }

    void findsFocalLengthAndDistortion() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            Scene scene(seed);
            const Camera truth{scene.poseAt(4), lensWith(2200, -0.16)};
            std::vector<PointPair> pairs = scene.mark(truth, 14, 0.3);
            scene.spoil(pairs[2]);
            scene.spoil(pairs[9]);
            const Alignment found = solveAlignment(lensWith(3000), pairs);
            QVERIFY(found.solved.distortion && found.pairs[2].isOutlier && found.pairs[9].isOutlier);
            QCOMPARE_LT(std::abs(found.camera.lens->description().focalLength.x - 2200), 15.0);
            QCOMPARE_LT(std::abs(found.camera.lens->description().distortion.radial[0] + 0.16), 0.02);
        }
    }

    void findsTheScaleOfFisheyesAndOrthographicViews() {
        for (const auto& make : {equidistantLens, orthographicLens}) {
            Scene scene(3);
            const Camera truth{scene.poseAt(1.5), make({2000, 2000}, dvec2(520), dvec2(1000))};
            const Alignment found =
                solveAlignment(make({2000, 2000}, dvec2(640), dvec2(1000)), scene.mark(truth, 6, 0));
            QCOMPARE_LT(std::abs(found.camera.lens->description().focalLength.x - 520), 0.1);
        }
    }

    void explainsDegeneratePairs() {
        const Camera camera{Pose::lookingAt({0, 0, 5}, dvec3(0), {0, 1, 0}), lensWith(3000)};
        const auto pairsAt = [&](const std::vector<dvec3>& points) {
            std::vector<PointPair> pairs;
            pairs.reserve(points.size());
            for (const dvec3 point : points)
                pairs.push_back({camera.lens->project(camera.pose.toCamera(point)), point});
            return pairs;
        };
        const std::vector<std::pair<std::vector<dvec3>, std::string>> cases{
            {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, "four pairs"},
            {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 0}}, "same spot on the model"},
            {{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, "same spot on the photo"},
            {{{0, 0, 0}, {1, 1, 0}, {-1, -1, 0}, {0.5, 0.5, 0}}, "one line on the model"},
            {{{0, 0, 0}, {1, 0, 1}, {-1, 0, 0}, {0.5, 0, -1}}, "one line on the photo"},
            {{{0, 0, 0}, {0.01, 0, 0}, {0, 0.01, 0}, {0.01, 0.01, 0.01}}, "bunched"},
        };
        for (const auto& test : cases)
            QVERIFY2(errorFrom([&] { solveAlignment(camera.lens, pairsAt(test.first)); }).find(test.second) !=
                         std::string::npos,
                     test.second.c_str());

        const Alignment wall =
            solveAlignment(camera.lens, pairsAt({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {0.2, 0.4, 0}}));
        QVERIFY(wall.doubts.at(0).contains("one plane"));
        QCOMPARE_LT(glm::distance(wall.camera.pose.position, camera.pose.position), 0.01);
    }

    void fitsAnEarthCentredSet() {
        Scene scene(1);
        const Similarity away{dvec3(0), {4.0e6, 0.3e6, 4.94e6}, rotationAbout({0.4, -2, 1}), 37};
        std::vector<Camera> truth, moved;
        std::vector<MarkedCamera> marked;
        for (const int pairCount : {0, 5, 2, 0}) {
            truth.push_back({scene.poseAt(6), lensWith(3000, -0.1)});
            moved.push_back({away.apply(truth.back().pose), truth.back().lens});
            marked.push_back({moved.back(), scene.mark(truth.back(), pairCount, 0.3)});
        }
        QVERIFY(!camerasMissMesh(truth, cube, dvec3(0)));
        QVERIFY(camerasMissMesh(moved, cube, dvec3(0)).value().contains("Earth-centred"));

        const CameraSetFit fit = fitCameraSet(marked);
        QVERIFY(fit.doubts.empty());
        for (size_t i = 0; i < truth.size(); ++i)
            QCOMPARE_LT(scene.rmsErrorOverModel({fit.similarity.apply(moved[i].pose), moved[i].lens}, truth[i]), 1.5);

        marked[2].pairs.clear();
        QVERIFY(fitCameraSet(marked).doubts.at(0).contains("scale"));
    }

    void aNarrowViewOfAWideFloorIsNoMiss() {
        const Camera camera{Pose::lookingAt({0, 1, 0}, {0.1, 0, 0}, {0, 0, 1}), lensWith(9000)};
        QVERIFY(!camerasMissMesh({camera}, {{-100, 0, -100}, {100, 0, 100}}, dvec3(0)));
        QVERIFY(camerasMissMesh({camera}, {{-100, 2, -100}, {100, 2, 100}}, dvec3(0)));
    }
};

QTEST_GUILESS_MAIN(AlignmentTest)
#include "alignment_test.moc"
