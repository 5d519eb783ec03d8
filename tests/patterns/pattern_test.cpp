#include "composite/flatten.h"
#include "gpu/headless_context.h"
#include "io/project_file.h"
#include "patterns/pattern_shader.h"
#include "shapes/broken_functions.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

Q_DECLARE_METATYPE(MappingKind)
Q_DECLARE_METATYPE(PatternSource)

namespace {

constexpr double pi = std::numbers::pi;

Image flattened(Document document, const Fill& fill, Channel channel = Channel::BaseColour) {
    document.addLayer("fill").fill = std::make_shared<const Fill>(fill);
    return Flattener(document).image(Canvas().in(channel), SampleType::Float);
}

/// From black to white.
Fill patterned(const Pattern& pattern, const PatternMapping& mapping, Channel channel = Channel::BaseColour) {
    Fill fill{.mapping = mapping, .pattern = pattern};
    fill.channels[channel].value = vec3(0);
    fill.patternValues[channel] = vec3(1);
    return fill;
}

Fill imaged(Image image, const PatternMapping& mapping, Channel channel = Channel::BaseColour) {
    Fill fill{.mapping = mapping};
    fill.channels[channel].image = std::make_shared<const Image>(std::move(image));
    return fill;
}

/// From 0 to 1 over the mapping, for a point of a cube's wall.
dvec3 mappedBy(MappingKind kind, dvec3 local, dvec3 normal) {
    const double around = std::atan2(local.x, local.z) / (2 * pi);
    if (kind == MappingKind::Cylindrical)
        return dvec3(around, local.y / 2, -0.49) + 0.5;
    if (kind == MappingKind::Spherical)
        return dvec3(around, std::asin(local.y / glm::length(local)) / pi, -0.49) + 0.5;
    if (kind == MappingKind::Triplanar && std::abs(normal.y) > 0.5)
        return dvec3(local.x, -normal.y * local.z, 0) / 2.0 + 0.5;
    if (kind == MappingKind::Triplanar)
        return dvec3(normal.z * local.x - normal.x * local.z, local.y, 0) / 2.0 + 0.5;
    return local / 2.0 + 0.5;
}

Box<dvec2> redRangeOf(const Image& image, const PanelScene& scene) {
    Box<dvec2> range;
    for (const PanelTexel& each : scene.texels())
        range.add(dvec2(image.pixel(each.texel).r));
    return range;
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    const std::vector<Panel> m_walls = PanelScene::cube(1, false);
    const PanelScene m_cube{m_walls, 300};
    const PanelScene m_panel{{{}}, 128};

private Q_SLOTS:
    void checkerHasItsPhaseAcrossSeams_data() {
        QTest::addColumn<MappingKind>("kind");
        QTest::addColumn<vec3>("angles");
        QTest::newRow("planar") << MappingKind::Planar << vec3(0.4F, 0.7F, -0.3F);
        QTest::newRow("triplanar") << MappingKind::Triplanar << vec3(0, pi / 2, 0);
        QTest::newRow("cylindrical") << MappingKind::Cylindrical << vec3(0.2F, 0, 0.1F);
        QTest::newRow("spherical") << MappingKind::Spherical << vec3(0.5F, 1, 0);
        QTest::newRow("solid") << MappingKind::Solid << vec3(0.3F, 0.2F, 0.9F);
    }

    void checkerHasItsPhaseAcrossSeams() {
        QFETCH(MappingKind, kind);
        QFETCH(vec3, angles);
        const Transform transform{{0.1F, -0.2F, 0.05F}, angles, {1.3F, 1.1F, 1.2F}};
        const Image image =
            flattened(m_cube.document, patterned({.source = PatternSource::Checker},
                                                 {.kind = kind, .repeats = {3, 2}, .transform = transform}));
        std::array<int, 6> checked{};
        for (const auto& [wall, texel, point] : m_cube.texels()) {
            const dvec3 local = transform.localFromOuter() * (vec3(point) - transform.position);
            const dvec3 normal = vec3(m_walls[wall].centre) * transform.rotation();
            dvec3 squares = 2.0 * mappedBy(kind, local, normal) * dvec3(3, 2, 3);
            squares.z = kind == MappingKind::Solid ? squares.z : 0.5;
            const dvec3 fromMiddle = glm::abs(glm::fract(squares) - 0.5);
            if (std::max({fromMiddle.x, fromMiddle.y, fromMiddle.z}) > 0.35 || std::hypot(local.x, local.z) < 0.3)
                continue;
            VERIFY_AT_MOST(std::abs(image.pixel(texel).r - glm::mod(glm::dot(glm::floor(squares), dvec3(1)), 2.0)),
                           1e-3);
            ++checked.at(wall);
        }
        VERIFY_AT_LEAST(std::ranges::min(checked), 1000);
    }

    void imageOfTheTexturesSizeIsCopied() {
        const Image source = drawn(ivec2(128), [](dvec2 pixel) { return waves(dvec3(pixel, 0)); });
        const Image image = flattened(m_panel.document, imaged(source.clone(), {}));
        for (const PanelTexel& each : m_panel.texels())
            VERIFY_AT_MOST(difference(image.pixel(each.texel), source.pixel(each.texel)), 1.01 / 255);
    }

    void colouredImageIsGreyInAChannelOfOneNumber() {
        const Fill fill = imaged(Image::filled(ivec2(4), SampleType::Byte, {0, 1, 0, 1}), {}, Channel::Roughness);
        const Image image = flattened(m_panel.document, fill, Channel::Roughness);
        VERIFY_AT_MOST(difference(image.pixel({64, 64}), vec4(vec3(0.587F), 1)), 1e-3);
    }

    void transparentPixelsLendNoColour() {
        const auto columns = [](dvec2 pixel) { return int(pixel.x) % 2 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 0); };
        const Image image =
            flattened(m_panel.document, imaged(drawn(ivec2(64), columns), {.repeats = vec2(9), .turn = 0.3F}));
        VERIFY_AT_MOST(difference(image.pixel({50, 70}), vec4(0.5F, 0, 0, 1)), 0.01);
    }

    void noLineShowsWhereAProjectionWraps_data() {
        QTest::addColumn<MappingKind>("kind");
        QTest::addColumn<float>("turn");
        QTest::newRow("cylindrical") << MappingKind::Cylindrical << 0.0F;
        QTest::newRow("spiral") << MappingKind::Cylindrical << 0.6F;
        QTest::newRow("spherical") << MappingKind::Spherical << 0.0F;
    }

    void noLineShowsWhereAProjectionWraps() {
        QFETCH(MappingKind, kind);
        QFETCH(float, turn);
        const auto periodic = [](dvec2 at) { return vec4(vec3(0.5 + 0.5 * std::cos(pi * (at.x + at.y) / 32)), 1); };
        const Image image = flattened(
            m_cube.document, imaged(drawn(ivec2(64), periodic), {.kind = kind, .repeats = {2.3F, 1}, .turn = turn}));
        // The wrap runs down the middle of the last wall.
        for (const auto& [wall, texel, point] : m_cube.texels()) {
            if (wall == 5 && glm::length(dvec2(point)) < 0.9) {
                const float bend = image.pixel(texel - 1).r - 2 * image.pixel(texel).r + image.pixel(texel + 1).r;
                VERIFY_AT_MOST(std::abs(bend), 0.03);
            }
        }
    }

    void gradientsRepeatMirrorAndClip() {
        for (const Tiling tiling : {Tiling::Repeat, Tiling::Mirror, Tiling::Clip}) {
            const PatternMapping mapping{
                .kind = MappingKind::Planar, .tiling = tiling, .transform = {.scale = vec3(0.5F)}};
            const Image image =
                flattened(m_panel.document, patterned({.source = PatternSource::LinearGradient}, mapping));
            for (const auto& [panel, texel, point] : m_panel.texels()) {
                const bool inside = std::abs(point.y) < 0.5;
                const double rise = glm::fract(point.y + 0.5);
                if (tiling == Tiling::Mirror)
                    VERIFY_AT_MOST(std::abs(image.pixel(texel).r - (inside ? rise : 1 - rise)), 0.011);
                else if (std::abs(std::abs(point.y) - 0.5) > 0.02 && std::abs(point.x) < 0.48)
                    VERIFY_AT_MOST(std::abs(image.pixel(texel).r - (inside || tiling == Tiling::Repeat ? rise : 0)),
                                   1e-3);
            }
        }
    }

    void finePatternsGiveTheirMean_data() {
        QTest::addColumn<PatternSource>("source");
        for (int source = 0; source < static_cast<int>(PatternSource::Function); ++source)
            QTest::addRow("%d", source) << static_cast<PatternSource>(source);
    }

    void finePatternsGiveTheirMean() {
        QFETCH(PatternSource, source);
        const auto halves = [](dvec2 at) { return vec4(vec3(at.x < 32), 1); };
        const Pattern pattern{std::make_shared<const Image>(drawn(ivec2(64), halves)), source};
        PatternMapping mapping{.kind = MappingKind::Planar, .repeats = vec2(3)};
        const Image coarse = flattened(m_panel.document, patterned(pattern, mapping));
        VERIFY_AT_LEAST(redRangeOf(coarse, m_panel).size().x, 0.5);
        double sum = 0;
        for (const PanelTexel& each : m_panel.texels())
            sum += coarse.pixel(each.texel).r;
        // Close to one repeat a texel, which plain sampling turns into broad bands.
        mapping.repeats = vec2(113);
        const Box<dvec2> fine = redRangeOf(flattened(m_panel.document, patterned(pattern, mapping)), m_panel);
        VERIFY_AT_MOST(fine.size().x, 0.01);
        VERIFY_AT_MOST(std::abs(fine.centre().x - sum / static_cast<double>(m_panel.texels().size())), 0.04);
    }

    void noiseIsSolid() {
        // Two panels in one place, with their UVs at right angles.
        const PanelScene twins({{}, {.right = {0, 1, 0}, .up = {-1, 0, 0}}}, 200);
        for (const PatternSource source : {PatternSource::FractalNoise, PatternSource::CellularNoise}) {
            const Image image =
                flattened(twins.document, patterned({.source = source}, {.kind = MappingKind::Triplanar}));
            VERIFY_AT_LEAST(redRangeOf(image, twins).size().x, 0.5);
            for (ivec2 at(10); at.x < 90; at += ivec2(7, 3))
                VERIFY_AT_MOST(difference(image.pixel({at.x, 100 + at.y}), image.pixel({199 - at.y, 100 + at.x})),
                               1e-3);
        }
    }

    void triplanarNormalsAreReoriented() {
        const vec3 leaning = glm::normalize(vec3(0.5F, 0.2F, 1));
        const Image stored = Image::filled(ivec2(4), SampleType::Short, vec4(0.5F * leaning + 0.5F, 1));
        const Image image =
            flattened(m_cube.document, imaged(stored.clone(), {.kind = MappingKind::Triplanar}, Channel::Normal),
                      Channel::Normal);
        for (const auto& [index, texel, point] : m_cube.texels()) {
            const Panel& wall = m_walls[index];
            const dvec3 up = wall.centre.y == 0 ? dvec3(0, 1, 0) : dvec3(0, 0, -wall.centre.y);
            const dvec3 expected = glm::dmat3(glm::cross(up, wall.centre), up, wall.centre) * dvec3(leaning);
            const dvec3 found = glm::dmat3(wall.right, wall.up, wall.centre) * (2.0 * dvec3(image.pixel(texel)) - 1.0);
            VERIFY_AT_MOST(glm::distance(found, expected), 0.005);
        }
    }

    void turnedAndMirroredUvNormalsFollow() {
        const vec3 leaning(0.6F, 0, 0.8F);
        const Image stored = Image::filled(ivec2(4), SampleType::Short, vec4(0.5F * leaning + 0.5F, 1));
        const PatternMapping mapping{.tiling = Tiling::Mirror, .repeats = vec2(2), .turn = pi / 2};
        const Image image =
            flattened(m_panel.document, imaged(stored.clone(), mapping, Channel::Normal), Channel::Normal);
        VERIFY_AT_MOST(difference(image.pixel({40, 100}), vec4(0.5F, 0.8F, 0.9F, 1)), 0.002);
        VERIFY_AT_MOST(difference(image.pixel({40, 30}), vec4(0.5F, 0.2F, 0.9F, 1)), 0.002);
    }

    void heightMakesBumps() {
        Document document = m_panel.document;
        document.addLayer("ramp").fill = std::make_shared<const Fill>(
            patterned({.source = PatternSource::LinearGradient}, {.kind = MappingKind::Planar}, Channel::Height));
        const vec3 normal =
            2.0F * vec3(Flattener(document).normalsWithHeight({}, SampleType::Float).pixel({64, 64})) - 1.0F;
        VERIFY_AT_MOST(std::abs(-normal.y / normal.z - document.heightRange * std::sqrt(8.0) / 2), 1e-3);
    }

    void patternMasksALayer() {
        Document document = m_panel.document;
        Layer& layer = document.addLayer("white");
        layer.fill = std::make_shared<const Fill>(Fill{{{Channel::BaseColour, {}}}});
        layer.maskSettings.generator = std::make_shared<const MaskGenerator>(
            MaskGenerator{.pattern = {.source = PatternSource::Stripes, .width = 0.25F}, .patternInverted = true});
        const Image image = Flattener(document).image({}, SampleType::Float);
        VERIFY_AT_MOST(image.pixel({64, 97}).r, 1e-3);
        VERIFY_AT_LEAST(image.pixel({64, 94}).r, 0.999);
    }

    void usersFunctionGetsThePointAndItsLoopsEnd() {
        const Pattern pattern{.source = PatternSource::Function, .function = R"(vec4 pattern(vec2 uv, vec3 point) {
            float turns = 0.0;
            for (int i = 0, j = 0; i < 3;) turns += 1.0;
            while (true) turns += 1.0;
            return vec4(0.5 * point.x + 0.5, uv.y, turns / 1024.0, 1.0);
        })"};
        QVERIFY(errorsInPatternFunction(pattern.function).empty());
        const Image image = flattened(m_panel.document, patterned(pattern, {.kind = MappingKind::Planar}));
        for (const auto& [panel, texel, point] : m_panel.texels()) {
            if (std::abs(point.y) < 0.95 && std::abs(point.x) < 0.95)
                VERIFY_AT_MOST(difference(image.pixel(texel), vec4(dvec2(point) / 2.0 + 0.5, 0.5, 1)), 1e-3);
        }
    }

    void brokenFunctionIsNamedAndLeftOut() {
        const Pattern pattern{.source = PatternSource::Function,
                              .function = "vec4 pattern(vec2 uv, vec3 point) {\n\n  return vec4(missing);\n}"};
        const std::vector<CodeError> errors = errorsInPatternFunction(pattern.function);
        QVERIFY(!errors.empty());
        QCOMPARE(errors.front().line, 3);
        QVERIFY2(errors.front().message.contains("missing"), errors.front().message.c_str());
        QCOMPARE(errorsInPatternFunction("").size(), 1U);

        Document document = m_panel.document;
        document.addLayer("rings").fill = std::make_shared<const Fill>(patterned(pattern, {}));
        QCOMPARE(brokenFunctionNotices(document).size(), 1U);
        QCOMPARE(Flattener(document).image({}, SampleType::Float).pixel({64, 64}), vec4(0, 0, 0, 1));
    }

    void projectKeepsPatterns() {
        const PatternMapping mapping{MappingKind::Spherical,
                                     Tiling::Mirror,
                                     {4, 2},
                                     {0.1F, 0.2F},
                                     0.3F,
                                     {{0, 0.2F, 0}, {0.1F, 0.2F, 0.3F}, {1, 2, 3}},
                                     0.7F};
        Document document = m_cube.document;
        Layer& layer = document.addLayer("bricks");
        layer.fill =
            std::make_shared<const Fill>(patterned({.source = PatternSource::Bricks, .softness = 0.2F}, mapping));
        layer.maskSettings.generator = std::make_shared<const MaskGenerator>(
            MaskGenerator{{.source = PatternSource::FractalNoise, .seed = 7, .function = "kept"}, mapping, true});
        const ScratchFolder folder;
        Notices notices;
        writeProject(document, folder / "a.spolvero", notices);
        const Document read = readProject(folder / "a.spolvero");
        QVERIFY(*read.layers[0].fill == *layer.fill);
        QVERIFY(*read.layers[0].maskSettings.generator == *layer.maskSettings.generator);
        QVERIFY(Flattener(read).image({}, SampleType::Short) == Flattener(document).image({}, SampleType::Short));
    }
};

QTEST_GUILESS_MAIN(PatternTest)
#include "pattern_test.moc"
