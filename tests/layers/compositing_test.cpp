#include "composite/flatten.h"
#include "document/adjustment.h"
#include "gpu/headless_context.h"
#include "image/tiling.h"
#include "layers/blend_formulas.h"
#include "paint/brush.h"
#include "render/easel.h"
#include "support/checks.h"
#include "support/panel_scene.h"

#include <QTest>

#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr float sixteenBits = 4.0F / 65535;

Document panelDocument(int side, vec4 background = vec4(0.2F, 0.4F, 0.6F, 1)) {
    Document document = PanelScene({{}}, side).document;
    document.sets[0].background = background;
    return document;
}

TiledImage tilesOf(int side, const std::function<vec4(ivec2)>& straightAt) {
    Image image(ivec2(side), SampleType::Float);
    for (int i = 0; i < side * side; ++i)
        image.setPixel({i % side, i / side}, straightAt({i % side, i / side}));
    return tiled(image);
}

Layer& addPlain(Document& document, vec4 colour, BlendMode blend = BlendMode::Normal,
                Channel channel = Channel::BaseColour) {
    Layer& layer = document.addLayer("plain");
    layer.pixels[Canvas().in(channel)] = tilesOf(document.sets[0].size.x, [&](ivec2) { return colour; });
    layer.blend = blend;
    return layer;
}

/// Of the topmost layers that are in none yet.
Layer& addGroup(Document& document, size_t count, BlendMode blend) {
    const LayerId id = document.addLayer("group").id;
    for (auto layer = document.layers.rbegin() + 1; layer != document.layers.rend() && count > 0; ++layer) {
        if (!layer->group) {
            layer->group = id;
            --count;
        }
    }
    document.layers.back().isGroup = true;
    document.layers.back().blend = blend;
    return document.layers.back();
}

void addAdjustment(Document& document, Adjustment adjustment) {
    document.addLayer("adjustment").adjustment = std::make_shared<const Adjustment>(std::move(adjustment));
}

/// Straight, as a tile's 16 bits leave it.
dvec4 stored(const Layer& layer, ivec2 texel) {
    const dvec4 colour = texelOf(layer.pixels, texel);
    return {dvec3(colour) / colour.a, colour.a};
}

Document randomStack(std::mt19937& random, int side) {
    const auto share = [&] { return std::uniform_real_distribution<float>()(random); };
    const auto anyBlend = [&] {
        return std::array{BlendMode::Normal, BlendMode::Normal, BlendMode::Normal, BlendMode::Multiply}[random() % 4];
    };
    const auto patch = [&] {
        const vec4 colour(share(), share(), share(), share());
        const ivec2 tile(random() % 2, random() % 2);
        return tilesOf(side, [&](ivec2 at) { return at / tileSide == tile ? vec4(0) : colour; });
    };
    Document document = panelDocument(side);
    for (int i = 0; i < 14; ++i) {
        if (const auto kind = random() % 8; kind == 0)
            addAdjustment(document, {.levels = {.gamma = 0.5F + share()}});
        else if (kind <= 2)
            addGroup(document, 1 + random() % 3, random() % 2 ? BlendMode::PassThrough : anyBlend());
        else
            addPlain(document, vec4(0), anyBlend()).pixels[{}] = patch();
        Layer& layer = document.layers.back();
        layer.opacity = random() % 2 ? 1 : share();
        layer.visible = random() % 10 > 0;
        if (random() % 3 == 0) {
            layer.mask[{}] = patch();
            layer.maskSettings.inverted = random() % 2;
        }
    }
    return document;
}

float largestDifference(const Image& a, const Image& b) {
    float largest = 0;
    for (int i = 0; i < a.size().x * a.size().y; ++i)
        largest = std::max(
            largest, difference(a.pixel({i % a.size().x, i / a.size().x}), b.pixel({i % a.size().x, i / a.size().x})));
    return largest;
}

} // namespace

class CompositingTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

    static vec4 middleOf(const Document& document, Channel channel = Channel::BaseColour) {
        return Flattener(document).image(Canvas().in(channel), SampleType::Float, 0).pixel(document.sets[0].size / 2);
    }

private Q_SLOTS:
    void eachBlendModeFollowsItsFormula_data() {
        QTest::addColumn<int>("mode");
        for (int mode = 0; mode <= static_cast<int>(BlendMode::AddSigned); ++mode)
            QTest::addRow("%d", mode) << mode;
    }

    void eachBlendModeFollowsItsFormula() {
        QFETCH(int, mode);
        std::mt19937 random(mode);
        const auto level = [&] { return static_cast<float>(random() % 16) / 15; };
        const auto colour = [&](ivec2) { return vec4(level(), level(), level(), random() % 2 ? 1 : 0.6F); };
        Document document = panelDocument(64, vec4(0));
        for (int i = 0; i < 2; ++i)
            document.addLayer("noise").pixels[{}] = tilesOf(64, colour);
        document.layers[1].blend = static_cast<BlendMode>(mode);
        document.layers[1].opacity = 0.8F;
        const Image result = Flattener(document).image({}, SampleType::Float, 0);
        for (ivec2 at(0); at.y < 64; at = {(at.x + 1) % 64, at.y + at.x / 63}) {
            const dvec4 below = stored(document.layers[0], at);
            const dvec4 above = stored(document.layers[1], at) * dvec4(1, 1, 1, 0.8);
            const dvec3 mixed = glm::mix(dvec3(above), blendedColour(document.layers[1].blend, below, above), below.a);
            const double alpha = above.a + below.a * (1 - above.a);
            const vec4 expected((mixed * above.a + dvec3(below) * below.a * (1 - above.a)) / alpha, alpha);
            VERIFY_AT_MOST(difference(result.pixel(at), expected), 1e-3F);
        }
    }

    void normalDetailAddsAnglesAndColourModesLeaveNormalsAlone() {
        const auto tiltedBy = [](double angle) {
            return vec4(vec3(std::sin(angle), 0, std::cos(angle)) / 2.0F + 0.5F, 1);
        };
        Document document = panelDocument(64);
        addPlain(document, tiltedBy(0.3), BlendMode::Multiply, Channel::Normal);
        addPlain(document, tiltedBy(0.4), BlendMode::NormalDetail, Channel::Normal);
        VERIFY_AT_MOST(difference(middleOf(document, Channel::Normal), tiltedBy(0.7)), sixteenBits);
        QCOMPARE(document.channelsOf(0), (std::vector{Channel::BaseColour, Channel::Normal}));
    }

    void aGroupIsolatesItsLayersUnlessItPassesThrough() {
        Document document = panelDocument(64);
        addPlain(document, vec4(0.5F, 0.5F, 0.5F, 1), BlendMode::Multiply);
        Layer& group = addGroup(document, 1, BlendMode::PassThrough);
        VERIFY_AT_MOST(difference(middleOf(document), {0.1F, 0.2F, 0.3F, 1}), sixteenBits);
        group.opacity = 0.5F;
        VERIFY_AT_MOST(difference(middleOf(document), {0.15F, 0.3F, 0.45F, 1}), sixteenBits);
        group.blend = BlendMode::Normal;
        VERIFY_AT_MOST(difference(middleOf(document), {0.35F, 0.45F, 0.55F, 1}), sixteenBits);
        group.maskSettings.inverted = true;
        VERIFY_AT_MOST(difference(middleOf(document), {0.2F, 0.4F, 0.6F, 1}), sixteenBits);
    }

    void adjustmentsFollowTheirFormulas() {
        const auto adjusted = [](Adjustment adjustment) {
            Document document = panelDocument(64);
            addAdjustment(document, std::move(adjustment));
            return middleOf(document);
        };
        VERIFY_AT_MOST(
            difference(adjusted({.levels = {0.1F, 0.5F, 2, 0, 0.8F}}), {0.4F, 0.8F * std::sqrt(0.75F), 0.8F, 1}),
            1e-3F);
        VERIFY_AT_MOST(difference(adjusted({.kind = AdjustmentKind::Curves,
                                            .curve = {{0, 1}, {1, 0}},
                                            .greenCurve = {{0, 0}, {0.4F, 0.9F}, {1, 1}}}),
                                  {0.8F, 0.1F, 0.4F, 1}),
                       1e-3F);
        VERIFY_AT_MOST(
            difference(adjusted({.kind = AdjustmentKind::HueSaturation, .hue = 1 / 3.0F}), {0.6F, 0.2F, 0.4F, 1}),
            1e-4F);
        VERIFY_AT_MOST(
            difference(adjusted({.kind = AdjustmentKind::HueSaturation, .saturation = -1, .lightness = 0.5F}),
                       {0.7F, 0.7F, 0.7F, 1}),
            1e-4F);
        VERIFY_AT_MOST(
            difference(adjusted({.channel = Channel::Roughness, .levels = {.gamma = 3}}), {0.2F, 0.4F, 0.6F, 1}),
            1e-6F);
    }

    void aHighPassKeepsDetailAndDropsShadingAcrossPages() {
        constexpr int side = 512;
        const auto detail = [](int x) { return x % 2 ? 0.1F : -0.1F; };
        Document document = panelDocument(side);
        document.addLayer("lit").pixels[{}] =
            tilesOf(side, [&](ivec2 at) { return vec4(vec3(0.2F + 0.6F * at.x / side + detail(at.x)), 1); });
        addAdjustment(document, {.kind = AdjustmentKind::HighPass, .radius = 12});
        const Image result = Flattener(document).image({}, SampleType::Float, 0);
        for (int x = 120; x < 390; ++x)
            VERIFY_AT_MOST(std::abs(result.pixel({x, 256}).r - 0.5F - detail(x)), 2e-3F);
    }

    void heightTiltsTheNormalByItsSlopeRightUpToTheRim() {
        constexpr int side = 512;
        const PanelScene scene({{.right = {2, 0, 0}}}, side);
        Document document = scene.document;
        const PanelTexel first = scene.texels().front();
        const PanelTexel last = scene.texels().back();
        const dvec2 perTexel = dvec2(last.point - first.point) / dvec2(last.texel - first.texel);
        document.heightRange = 0.5F;
        const double scale = heightScaleOf(document, document.model->mesh.bounds());
        const dvec2 slope(0.3, -0.2);
        document.addLayer("ramp").pixels[Canvas().in(Channel::Height)] = tilesOf(side, [&](ivec2 at) {
            const dvec2 point =
                glm::clamp(dvec2(first.point) + dvec2(at - first.texel) * perTexel, dvec2(-2, -1), dvec2(2, 1));
            return vec4(vec3(0.5 + glm::dot(point, slope) / scale), 1);
        });
        const Image normals = Flattener(document).normalsWithHeight({}, SampleType::Float);
        const Image expected =
            Image::filled(ivec2(side), SampleType::Float, vec4(glm::normalize(dvec3(-slope, 1)) / 2.0 + 0.5, 1));
        VERIFY_AT_MOST(largestDifference(normals, expected), 0.01F);
    }

    void whatIsKeptAroundTheActiveLayerNeverShows() {
        const View view{pinholeAt({0, 0, 3}, {0, 0, 0}, {96, 96}, 130)};
        const ViewStyle flat{.shading = Shading::Flat};
        Easel working;
        Easel plain;
        working.setView(view);
        plain.setView(view);
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            Document document = randomStack(random, 128);
            if (seed == 0)
                addAdjustment(document, {.kind = AdjustmentKind::HighPass});
            for (int step = 0; step < 5; ++step) {
                const Layer layer = document.layers[random() % document.layers.size()];
                working.setActiveLayer(layer.id);
                working.setDocument(document);
                working.prepareForPainting();
                working.beginStroke({.colour = vec3(0.1F * step), .radius = 30}, layer.id,
                                    layer.isPaintLayer() && step % 2 ? StrokeTarget::Pixels : StrokeTarget::Mask);
                working.extendStroke({vec2(20 + random() % 56, 20 + random() % 56)});
                document = working.endStroke().value_or(document);
                document.layers[random() % document.layers.size()].opacity *= 0.8F;
                working.setDocument(document);
                Document fresh = document;
                fresh.sets[0].name += std::to_string(step);
                plain.setDocument(fresh);
                VERIFY_AT_MOST(largestDifference(working.snapshot(flat), plain.snapshot(flat)), 3.5F / 255);
            }
        }
    }

    void anAlphaLockKeepsCoverageAndAMaskTakesGreys() {
        Document document = panelDocument(64);
        addPlain(document, {1, 0, 0, 0.5F}).alphaLocked = true;
        Easel easel;
        easel.setView({pinholeAt({0, 0, 3}, {0, 0, 0}, {64, 64}, 90)});
        const auto paint = [&](vec3 colour, StrokeTarget target) {
            easel.setDocument(document);
            easel.beginStroke({.colour = colour, .hardness = 1}, 1, target);
            easel.extendStroke({{32, 32}});
            document = easel.endStroke().value();
        };
        paint({0, 1, 0}, StrokeTarget::Pixels);
        VERIFY_AT_MOST(difference(texelOf(document.layers[0].pixels, {32, 32}), {0, 0.5F, 0, 0.5F}), sixteenBits);
        for (const bool inverted : {false, true}) {
            document.layers[0].maskSettings.inverted = inverted;
            paint(vec3(0.4F), StrokeTarget::Mask);
            VERIFY_AT_MOST(difference(middleOf(document), {0.16F, 0.52F, 0.48F, 1}), sixteenBits);
        }
    }
};

QTEST_GUILESS_MAIN(CompositingTest)
#include "compositing_test.moc"
