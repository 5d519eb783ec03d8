#include "bake/photo_sources.h"
#include "blend/survey.h"
#include "gpu/headless_context.h"
#include "image/colour.h"
#include "support/checks.h"
#include "support/panel_scene.h"

#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr ivec2 photoSize{400, 400};
constexpr double focalLength = 600;

/// A wall of four panels, so that UV seams cross it.
PanelScene wall(int textureSide = 300) {
    std::vector<Panel> panels;
    for (const dvec2 corner : {dvec2(1, 1), dvec2(-1, -1), dvec2(1, -1), dvec2(-1, 1)})
        panels.push_back({dvec3(corner / 2.0, 0), {0.5, 0, 0}, {0, 0.5, 0}});
    return {panels, textureSide};
}

Camera cameraNumber(int number, int count) {
    const double turn = 2 * std::numbers::pi * number / count;
    return pinholeAt({1.3 * std::cos(turn), 1.3 * std::sin(turn), 4}, dvec3(0), photoSize, focalLength);
}

ColourField exposed(vec3 gain) {
    return [gain](dvec3 point) { return vec4(srgbFromLinear(linearFromSrgb(vec3(waves(point))) * gain), 1); };
}

/// The waves, with a disc of plain colour.
ColourField withSpot(dvec3 centre, vec4 colour) {
    return [=](dvec3 point) { return glm::distance(point, centre) < 0.2 ? colour : waves(point); };
}

bool isInner(const PanelTexel& at) {
    return std::max(std::abs(at.point.x), std::abs(at.point.y)) < 0.95;
}

float worstError(const PanelScene& scene, const CanvasImages& pixels, const ColourField& truth,
                 const std::function<bool(const PanelTexel&)>& counts = isInner) {
    float worst = 0;
    for (const PanelTexel& at : scene.texels()) {
        if (counts(at))
            worst = std::max(worst, difference(texelOf(pixels, at.texel), truth(at.point)));
    }
    return worst;
}

Album albumOf(const PanelScene& scene, const std::vector<ColourField>& shown) {
    Album album;
    for (int i = 0; i < std::ssize(shown); ++i) {
        const Camera camera = cameraNumber(i, static_cast<int>(shown.size()));
        album.add(camera, scene.photograph(camera, shown[i]));
    }
    return album;
}

std::function<bool(const PanelTexel&)> within(dvec3 centre, double radius) {
    return [=](const PanelTexel& at) { return glm::distance(at.point, centre) < radius; };
}

} // namespace

class PhotoSetTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void exposuresMeetAtTheirMeanOrAtTheReference() {
        const PanelScene scene = wall();
        const std::vector<vec3> gains{{0.5, 0.55, 0.6}, {1.3, 1.2, 1.1}, {0.8, 0.7, 0.9}, {1, 1, 1}};
        Album album = albumOf(scene, {exposed(gains[0]), exposed(gains[1]), exposed(gains[2]), exposed(gains[3])});
        const vec3 mean = glm::sqrt(glm::sqrt(gains[0] * gains[1] * gains[2] * gains[3]));
        VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, exposed(mean)), 0.012);

        album.set.blend.referencePhoto = 0;
        VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, exposed(gains[0])), 0.012);
        album.set.blend.whiteBalance = 1.0F / gains[0];
        VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, waves), 0.012);
    }

    void whatCrossesTwoOfEightPhotosLeavesNoTrace() {
        const PanelScene scene = wall();
        for (int first = 0; first < 8; first += 2) {
            // On the side nearest to those two cameras, where they would otherwise be chosen.
            const dvec3 centre(dvec2(cameraNumber(first, 8).pose.position) * 0.4, 0);
            std::vector<ColourField> shown(8, waves);
            shown[first] = withSpot(centre, {0.1, 0.05, 0.1, 1});
            shown[first + 1] = withSpot(centre + dvec3(0.1, 0, 0), {0.95, 0.9, 0.2, 1});
            Album album = albumOf(scene, shown);
            VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, waves), 0.012);
            album.set.blend.rejectOutliers = false;
            VERIFY_AT_LEAST(worstError(scene, album.bake(scene.document).pixels, waves), 0.04);
        }
    }

    void twoPixelsOfPoseErrorStayAsSharpAsOnePhoto() {
        const PanelScene scene = wall(400);
        const ColourField grain = [](dvec3 at) {
            return vec4(vec3(0.5 + 0.2 * std::sin(130 * at.x + 40 * at.y) + 0.2 * std::sin(110 * at.y - 55 * at.x)), 1);
        };
        const auto contrast = [&](const Album& album) {
            const CanvasImages pixels = album.bake(scene.document).pixels;
            double sum = 0;
            for (const PanelTexel& at : scene.texels())
                sum += isInner(at) ? std::pow(texelOf(pixels, at.texel).r - 0.5, 2) : 0;
            return std::sqrt(sum);
        };
        Album album = albumOf(scene, std::vector(8, grain));
        std::mt19937 random(7);
        for (Photo& photo : album.set.photos) {
            const double turn = std::uniform_real_distribution<double>(0, 7)(random);
            photo.camera.lens = pinholeLens(photoSize, dvec2(focalLength),
                                            dvec2(photoSize) / 2.0 + 2.0 * dvec2(std::cos(turn), std::sin(turn)));
        }
        const double ofAll = contrast(album);
        album.set.photos.resize(1);
        VERIFY_AT_LEAST(ofAll / contrast(album), 0.95);
    }

    void aBlurredPhotoLosesToASharpOneFromFurtherAway() {
        const PanelScene scene = wall();
        const auto grain = [](double strength) {
            return [strength](dvec3 at) {
                return waves(at) + vec4(vec3(strength * std::sin(150 * at.x) * std::sin(150 * at.y)), 0);
            };
        };
        Album album;
        for (const auto& [distance, strength] : {std::pair(4.0, 0.03), std::pair(4.6, 0.18)}) {
            const Camera camera = pinholeAt({0, 0, distance}, dvec3(0), photoSize, focalLength);
            album.add(camera, scene.photograph(camera, grain(strength)));
        }
        const std::vector<PhotoRank> ranks = photosSeeing(*album.bake(scene.document).record, {0.3, 0.3, 0}, 0);
        QCOMPARE(ranks.size(), 2U);
        QCOMPARE(ranks[0].photo, 1U);
        QCOMPARE(ranks[0].score, 1.0F);
    }

    void marksChooseAndRuleOutPhotos() {
        const PanelScene scene = wall();
        const dvec3 centre(0.05, 0.4, 0);
        const vec4 red(0.9, 0.1, 0.1, 1);
        Album album = albumOf(scene, {waves, waves, withSpot(centre, red), waves});
        album.set.marks = {{2, PhotoChoice::Use, centre, 0.4F}};
        const PhotoBake used = album.bake(scene.document);
        VERIFY_AT_MOST(worstError(scene, used.pixels, [&](dvec3) { return red; }, within(centre, 0.17)), 0.02);
        QCOMPARE(photosSeeing(*used.record, centre, 0).front().photo, 2U);
        const auto itsColour = [](dvec3) { return vec4(colourOfPhoto(2), 1); };
        VERIFY_AT_MOST(worstError(scene, bakeSourceColours(*used.record), itsColour, within(centre, 0.25)), 0.02);

        album.set.marks.push_back({2, PhotoChoice::Automatic, centre, 0.5F});
        VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, waves), 0.012);

        // Two photos have no majority, so only the user can tell which is wrong.
        Album pair = albumOf(scene, {withSpot(centre, red), waves});
        pair.set.marks = {{0, PhotoChoice::Never, centre, 0.3F}};
        VERIFY_AT_MOST(worstError(scene, pair.bake(scene.document).pixels, waves), 0.015);
        pair.set.photos[1].enabled = false;
        VERIFY_AT_MOST(
            worstError(
                scene, pair.bake(scene.document).pixels, [](dvec3) { return vec4(0); }, within(centre, 0.25)),
            0);
    }

    void aChangeBakesOnlyThePagesThatItAffects() {
        const PanelScene scene = wall(1024);
        const dvec3 centre(0.7, 0.7, 0);
        Album album = albumOf(scene, {waves, waves, withSpot(centre, vec4(1)), waves});
        const PhotoBake first = album.bake(scene.document);
        const auto differenceFromFullBake = [&](const PhotoBake& partial) {
            const CanvasImages whole = album.bake(scene.document).pixels;
            float worst = 0;
            for (const PanelTexel& at : scene.texels())
                worst = std::max(worst, difference(texelOf(whole, at.texel), texelOf(partial.pixels, at.texel)));
            return worst;
        };

        album.set.marks = {{2, PhotoChoice::Use, centre, 0.1F}};
        const PhotoBake marked = album.bake(scene.document, first.record);
        const TiledImage& before = first.pixels.at({});
        const size_t rebaked = marked.pixels.at({}).bytesNotSharedWith(before);
        VERIFY_AT_LEAST(rebaked, 1);
        VERIFY_AT_MOST(4 * rebaked, before.bytesNotSharedWith({}));
        VERIFY_AT_MOST(differenceFromFullBake(marked), 1 / 255.0);

        album.set.photos[2].enabled = false;
        VERIFY_AT_MOST(differenceFromFullBake(album.bake(scene.document, marked.record)), 1 / 255.0);
    }

    void fillCrossesSeamsButNotWalls() {
        // A red and a blue sheet a hair apart, each of two islands, of which the photos reach only the left one.
        std::vector<Panel> panels;
        for (const double side : {1.0, -1.0}) {
            for (const double x : {-0.5, 0.5})
                panels.push_back({{x, 0, 0.001 * side}, {0.5 * side, 0, 0}, {0, 0.5, 0}});
        }
        const PanelScene scene(panels, 128);
        const std::array colours{vec4(1, 0, 0, 1), vec4(0, 0, 1, 1)};
        Album album;
        for (const int back : {0, 1})
            album.add(pinholeAt({-0.6, 0, back ? -4 : 4}, {-0.6, 0, 0}, {64, 64}, 400),
                      Image::filled({64, 64}, SampleType::Byte, colours[back]));
        album.set.blend.fillUnseen = true;
        const PhotoBake bake = album.bake(scene.document);
        for (const PanelTexel& at : scene.texels()) {
            VERIFY_AT_MOST(difference(texelOf(bake.pixels, at.texel), colours[at.panel / 2]), 0.002);
            if (at.point.x > 0)
                QCOMPARE(texelOf(seenPixelsOf(*bake.record), at.texel).a, 0.0F);
        }
    }

    void fillContinuesAGradientThroughAHole() {
        const PanelScene scene = wall();
        const ColourField ramp = [](dvec3 at) { return vec4(0.5 + 0.3 * at.x, 0.5, 0.5 - 0.3 * at.y, 1); };
        Album album = albumOf(scene, {[&](dvec3 at) { return glm::length(at) < 0.4 ? vec4(0) : ramp(at); }});
        album.set.blend.fillUnseen = true;
        VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, ramp), 0.03);
    }

    void theOrderOfPhotosDoesNotShow_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("side");
        QTest::newRow("in one sweep") << 4 << 256;
        QTest::newRow("in two") << 6 << 512;
    }

    void theOrderOfPhotosDoesNotShow() {
        QFETCH(int, count);
        QFETCH(int, side);
        const PanelScene scene = wall(side);
        std::vector<ColourField> shown;
        shown.reserve(count);
        for (int i = 0; i < count; ++i)
            shown.emplace_back([i](dvec3 at) { return vec4(vec3(0.5 + 0.2 * std::sin(40 * at.x + i)), 1); });
        Album album = albumOf(scene, shown);
        const CanvasImages forwards = album.bake(scene.document).pixels;
        std::ranges::reverse(album.set.photos);
        const CanvasImages backwards = album.bake(scene.document).pixels;
        float worst = 0;
        for (const PanelTexel& at : scene.texels()) {
            if (isInner(at))
                worst = std::max(worst, difference(texelOf(forwards, at.texel), texelOf(backwards, at.texel)));
        }
        VERIFY_AT_MOST(worst, 1.0 / 255);
    }

    void fiveHundredPhotosBlend() {
        const PanelScene scene = wall(128);
        std::mt19937 random(3);
        std::uniform_real_distribution<double> between(-1, 1);
        Album album;
        for (int i = 0; i < 500; ++i) {
            const dvec3 target(between(random), between(random), 0);
            const Camera camera = pinholeAt(target + dvec3(0, 0, 1), target, {32, 32}, 60);
            album.add(camera, scene.photograph(camera, exposed(vec3(i % 2 == 0 ? 0.8F : 1.25F))));
        }
        VERIFY_AT_MOST(worstError(scene, album.bake(scene.document).pixels, waves), 0.03);
    }

    void aPhotoAddsNothingWhereTwelveOthersAreBetter() {
        // Cameras in a row along a strip. Those on the left see it striped, and those on the right plain.
        const PanelScene scene({{.right = {2, 0, 0}, .up = {0, 0.25, 0}}}, 512);
        const auto stripes = [](double strength) {
            return [strength](dvec3 at) { return vec4(vec3(0.5 + strength * std::sin(70 * at.x)), 1); };
        };
        Album album;
        album.set.blend.rejectOutliers = false;
        for (int i = 0; i < 48; ++i) {
            const double x = (i - 23.5) / 12;
            const Camera camera = pinholeAt({x, 0, 2.5}, {x, 0, 0}, {1040, 96}, 320);
            album.add(camera, scene.photograph(camera, stripes(x < 0 ? 0.3 : 0)));
        }
        const auto atTheLeft = [](const PanelTexel& at) {
            return std::abs(at.point.x + 1.5) < 0.3 && std::abs(at.point.y) < 0.15;
        };
        const auto atTheRight = [](const PanelTexel& at) {
            return std::abs(at.point.x - 1.5) < 0.3 && std::abs(at.point.y) < 0.15;
        };
        const CanvasImages pixels = album.bake(scene.document).pixels;
        VERIFY_AT_MOST(worstError(scene, pixels, stripes(0.3), atTheLeft), 0.04);
        VERIFY_AT_MOST(worstError(scene, pixels, stripes(0), atTheRight), 0.02);
    }

    void aSurveyKeepsOnlyEachSamplesBestPhotos() {
        Survey survey({std::vector<SurfacePoint>(2), 1});
        for (int photo = 0; photo < 100; ++photo) {
            const std::array<Observation, 2> seen{
                {{.sample = 0, .quality = 1.0F + photo}, {.sample = 1, .quality = 100.0F - photo}}};
            survey.addPhoto(seen, 1);
        }
        survey.finish();
        QCOMPARE(survey.observations().size(), 2 * Survey::photosPerSample);
        QCOMPARE(survey.photoOf(survey.at(0).front()), 100 - Survey::photosPerSample);
        QCOMPARE(survey.photoOf(survey.at(1).back()), Survey::photosPerSample - 1);
    }
};

QTEST_APPLESS_MAIN(PhotoSetTest)
#include "photo_set_test.moc"
