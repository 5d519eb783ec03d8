#include "document/lighting.h"
#include "document/texture_sets.h"
#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "rays/reloading.h"
#include "rays/transfer.h"
#include "support/balls.h"
#include "support/checks.h"
#include "support/panel_scene.h"

#include <glm/trigonometric.hpp>

using namespace spolvero;
using namespace spolvero::test;

namespace {

using enum TransferMap;

double bumps(dvec3 at) {
    return 1 + 0.03 * std::sin(7 * at.x) * std::sin(7 * at.y + 1) * std::sin(7 * at.z + 2);
}

vec4 smooth(vec3 at) {
    return {0.5F + 0.4F * glm::sin(2.0F * at), 1};
}

vec4 valueOf(const CanvasImages& images, Channel channel, ivec2 texel) {
    const auto image = images.find(Canvas().in(channel));
    return image == images.end() ? vec4(0) : image->second.texel(texel);
}

/// In degrees, between a normal channel and the normal that is expected at each point.
double worstAngle(const Document& document, const CanvasImages& images, const std::function<dvec3(dvec3)>& expected) {
    const ShadedSurface surface(document);
    const TangentFrames frames(surface);
    double worst = 0;
    for (const SurfaceTexel& at : surfaceTexels(document)) {
        const dvec3 normal = frames.at(at.spot) * (2.0F * vec3(valueOf(images, Channel::Normal, at.texel)) - 1.0F);
        worst = std::max(worst, std::acos(std::min(glm::dot(glm::normalize(normal), expected(at.position)), 1.0)));
    }
    return worst / degree;
}

double decibels(const Document& document, const CanvasImages& images) {
    const std::vector<SurfaceTexel> texels = surfaceTexels(document);
    double squares = 0;
    for (const SurfaceTexel& at : texels) {
        const vec4 error = valueOf(images, Channel::BaseColour, at.texel) - smooth(at.position);
        squares += glm::dot(error, error) / 3;
    }
    return -10 * std::log10(squares / texels.size());
}

dvec3 leaningNormal(dvec3 at) {
    return glm::normalize(glm::normalize(at) + dvec3(0.3, 0.1, 0));
}

/// With a layer whose colour and mask are `smooth`, and whose normals lean.
Document paintedOver(Document document) {
    const ShadedSurface surface(document);
    const TangentFrames frames(surface);
    Layer& layer = document.addLayer("paint");
    layer.mask = layer.pixels = painted(document, Channel::BaseColour, [](auto& at) { return smooth(at.position); });
    layer.pixels.merge(painted(document, Channel::Normal, [&](const SurfaceTexel& at) {
        return vec4(glm::normalize(glm::inverse(frames.at(at.spot)) * vec3(leaningNormal(at.position))) / 2.0F + 0.5F,
                    1);
    }));
    return document;
}

Document panels(std::vector<Panel> all) {
    return PanelScene(std::move(all), 32).document;
}

/// Gives each vertex of the panels their colour.
Document coloured(const Document& document, const std::vector<vec4>& colours) {
    Model model = *document.model;
    model.materials[0].colour = vec4(1);
    for (const vec4 colour : colours)
        model.mesh.colours.insert(model.mesh.colours.end(), 4, colour);
    return documentOf(std::move(model), 32);
}

Model withoutUvs(Model model) {
    model.mesh.parts[0].hasUvs = false;
    std::ranges::fill(model.mesh.uvs, vec2(0));
    return model;
}

const vec4 red(1, 0, 0, 1);
const vec4 blue(0, 0, 1, 1);

} // namespace

class BetweenMeshesTest : public QObject {
    Q_OBJECT

    Notices m_notices;

private Q_SLOTS:
    void init() { m_notices.clear(); }

    void bakesABumpyBallOntoAPlainOne() {
        const Ball bumpy{.quads = 64, .radius = bumps};
        Model source = bumpy.model();
        source.mesh.origin = {1000, 0, 1};
        for (vec3& position : source.mesh.positions)
            position.z -= 1;
        Model plain = Ball{.quads = 24, .shuffle = 1}.model();
        plain.mesh.origin = {1000, 0, 0};
        Document target = documentOf(plain, 200);
        const Transfer baked = transfer(documentOf(source, 16), target, {{Normal, Height, Occlusion}});
        QCOMPARE(baked.missedShare, 0.0);
        VERIFY_AT_MOST(worstAngle(target, baked.layers.at(Normal).pixels,
                                  [&](dvec3 at) { return bumpy.normalAt(glm::normalize(at)); }),
                       2);
        baked.addTo(target);
        QCOMPARE(target.layers.size(), 3U);
        QVERIFY(!target.layers[1].visible);
        for (const SurfaceTexel& at : surfaceTexels(target)) {
            const float height = valueOf(target.layers[1].pixels, Channel::Height, at.texel).r - 0.5F;
            const double expected = bumps(glm::normalize(at.position)) - glm::length(at.position);
            VERIFY_AT_MOST(std::abs(height * target.heightRange * std::sqrt(12) - expected), 0.002);
            VERIFY_AT_LEAST(valueOf(target.layers[2].pixels, Channel::Occlusion, at.texel).r, 0.9);
        }
    }

    void takesAProjectsPaintAndNormalsAndItsMaterial() {
        const HeadlessContext context;
        Model model = Ball{.quads = 16}.model();
        model.materials[0].maps[Channel::Roughness].factor = vec3(0.25F);
        Document source = paintedOver(documentOf(model, 256));
        source.layers[0].mask.clear();
        const Document target = documentOf(Ball{.quads = 11, .shuffle = 2}.model(), 128);
        const Transfer baked = transfer(source, target, {{Colour, TransferMap::Material, Normal}});
        VERIFY_AT_LEAST(decibels(target, baked.layers.at(Colour).pixels), 40);
        VERIFY_AT_MOST(worstAngle(target, baked.layers.at(Normal).pixels, leaningNormal), 2);
        const CanvasImages& material = baked.layers.at(TransferMap::Material).pixels;
        VERIFY_AT_MOST(std::abs(valueOf(material, Channel::Roughness, surfaceTexels(target)[0].texel).r - 0.25), 1e-4);
    }

    void filtersDetailThatIsFinerThanATexel() {
        Model textured = *panels({{}}).model;
        textured.materials[0].colour = vec4(1);
        textured.materials[0].textures[firstUdim] = std::make_shared<const Image>(
            drawn({500, 500}, [](dvec2 at) { return static_cast<int>(at.x / 2) % 2 ? red : blue; }));
        Model striped = *panels({{.quads = 250}}).model;
        striped.materials[0].colour = vec4(1);
        for (size_t vertex = 0; vertex < striped.mesh.positions.size(); ++vertex)
            striped.mesh.colours.push_back(vertex % 251 % 2 ? red : blue);
        const PanelScene target({{.right = {0.8, 0.1, 0}, .up = {-0.1, 0.8, 0}}}, 32);
        for (const Model& model : {textured, striped}) {
            const Transfer baked =
                transfer(newDocument(std::make_shared<const Model>(model)), target.document, {{Colour}});
            for (const PanelTexel& at : target.texels())
                VERIFY_AT_MOST(difference(texelOf(baked.layers.at(Colour).pixels, at.texel), (red + blue) / 2.0F), 0.1);
        }
    }

    void takesWhatLiesOnTopButNotTheNextFinger() {
        const Panel skin{.centre = {0, 0, -0.01}};
        const Panel button{.centre = {0.5, 0, 0.05}, .right = {0.5, 0, 0}};
        const Panel neighbourFront{.centre = {0, 0, 0.3}};
        const Panel neighbourBack{.centre = {0, 0, 0.2}, .right = {-1, 0, 0}};
        const Document source = coloured(panels({skin, button, neighbourBack, neighbourFront}), {red, blue, {}, {}});
        const PanelScene target({{}, neighbourBack, neighbourFront}, 32);
        const Transfer baked = transfer(source, target.document, {{VertexColour}, 0.3F});
        for (const PanelTexel& at : target.texels()) {
            if (at.panel == 0 && std::abs(at.point.x) > 0.1)
                QCOMPARE(texelOf(baked.layers.at(VertexColour).pixels, at.texel), at.point.x < 0 ? red : blue);
        }
    }

    void marksWhatItMissed() {
        const PanelScene target({{}}, 32);
        const Document half = coloured(panels({{.centre = {0.5, 0, 0.1}, .right = {0.5, 0, 0}}}), {blue});
        const Transfer baked = transfer(half, target.document, {{Colour}, 0.05F});
        VERIFY_AT_MOST(std::abs(baked.missedShare - 0.5), 0.03);
        for (const PanelTexel& at : target.texels()) {
            if (std::abs(at.point.x) < 0.15)
                continue;
            QCOMPARE(texelOf(baked.misses.pixels, at.texel), at.point.x < 0 ? red : vec4(0));
            QCOMPARE(texelOf(baked.layers.at(Colour).pixels, at.texel), at.point.x < 0 ? vec4(0) : blue);
        }
        QVERIFY_THROWS_EXCEPTION(Error, transfer(half, target.document, {{Colour}, 0.01F}));
        QVERIFY_THROWS_EXCEPTION(Error, transfer(panels({{.centre = {9, 0, 0}}}), target.document, {{Normal}}));
    }

    void turnsASourceThatIsInsideOut() {
        const Document source = panels(PanelScene::cube(1.02, true));
        const Transfer baked = transfer(source, panels(PanelScene::cube(1, false)), {{Normal}});
        QCOMPARE(baked.missedShare, 0.0);
        QCOMPARE(baked.notices.size(), 1U);
    }

    void reloadingTheSameUvsKeepsPixelsAndSettings() {
        Document old = paintedOver(documentOf(Ball().model(), 96));
        old.parts[0].twoSided = true;
        old.hiddenFaces = std::make_shared<const std::vector<uint8_t>>(old.model->mesh.triangles.size());
        Model sculpted = Ball{.radius = bumps}.model();
        sculpted.mesh.origin.x = 0.25;
        const vec3 first = sculpted.mesh.positions[0];
        const Document document = withModel(old, sculpted, m_notices);
        QVERIFY(document.layers == old.layers && document.sets == old.sets && document.parts == old.parts);
        QVERIFY(!document.hiddenFaces && m_notices.empty());
        QCOMPARE(document.model->mesh.origin, old.model->mesh.origin);
        QCOMPARE(document.model->mesh.positions[0], first + vec3(0.25, 0, 0));
    }

    void paintFollowsNewUvsAndNewFaces_data() {
        QTest::addColumn<int>("quads");
        QTest::addColumn<double>("shift");
        QTest::newRow("islands moved and turned") << 12 << 0.0;
        QTest::newRow("other faces too") << 17 << 0.0;
        QTest::newRow("and surveyed") << 17 << 5e6;
    }

    void paintFollowsNewUvsAndNewFaces() {
        QFETCH(int, quads);
        QFETCH(double, shift);
        Model model = Ball{.quads = quads, .shuffle = 1}.model();
        model.mesh.origin.y = shift;
        const Document document = withModel(paintedOver(documentOf(Ball{.quads = 12}.model(), 300)), model, m_notices);
        QCOMPARE(m_notices.size(), shift > 0 ? 1U : 0U);
        VERIFY_AT_MOST(std::abs(document.model->mesh.origin.y - shift), 0.01);
        VERIFY_AT_LEAST(decibels(document, document.layers[0].pixels), 45);
        VERIFY_AT_LEAST(decibels(document, document.layers[0].mask), 45);
        VERIFY_AT_MOST(worstAngle(document, document.layers[0].pixels, leaningNormal), 2);
    }

    void paintKeepsToItsSideOfAThinWall() {
        const auto wall = [](double z, int quads) {
            return PanelScene({{.centre = {0, 0, z}, .quads = quads},
                               {.centre = {0, 0, z - 0.01}, .right = {-1, 0, 0}, .quads = quads}},
                              64);
        };
        Document old = wall(0, 1).document;
        old.addLayer("").pixels =
            painted(old, Channel::BaseColour, [](auto& at) { return at.position.z < 0 ? blue : red; });
        const PanelScene moved = wall(0.01, 3);
        const Document document = withModel(old, *moved.document.model, m_notices);
        for (const PanelTexel& at : moved.texels())
            QCOMPARE(texelOf(document.layers[0].pixels, at.texel), at.panel == 0 ? red : blue);
    }

    void texelsThatStayAreCopiedAndNewSurfaceIsBare() {
        const PanelScene before({{}, {.centre = {3, 0, 0}}}, 64);
        Document old = before.document;
        old.addLayer("").pixels =
            painted(old, Channel::BaseColour, [](auto& at) { return (at.texel.x + at.texel.y) % 2 ? blue : red; });
        const PanelScene after({{.quads = 3}, {.centre = {3, 0, 2}}}, 64);
        const Document document = withModel(old, *after.document.model, m_notices);
        QCOMPARE(m_notices.size(), 1U);
        for (const PanelTexel& at : after.texels()) {
            QCOMPARE(texelOf(document.layers[0].pixels, at.texel),
                     at.panel == 0 ? texelOf(old.layers[0].pixels, at.texel) : vec4(0));
        }
    }

    void aModelThatWeUnwrappedStaysPaintable() {
        for (const Model& model : {withoutUvs(Ball().model()), Ball().model()}) {
            const Document old = paintedOver(withNewUvs(documentOf(model, 128), {0}, {128}));
            const Document again = withModel(old, model, m_notices);
            QVERIFY(again.layers == old.layers && again.sets == old.sets && again.model->hasNewUvs);
            const Document finer = withModel(old, withoutUvs(Ball{.quads = 13}.model()), m_notices);
            VERIFY_AT_LEAST(decibels(finer, finer.layers[0].pixels), 40);
            const Model laidOut = Ball{.shuffle = 3}.model();
            QVERIFY(withModel(old, laidOut, m_notices).model->mesh.uvs == laidOut.mesh.uvs);
        }
    }

    void udimTilesThatWereSwitchedOffStayOff() {
        const Model single = *panels({{}, {.centre = {3, 0, 0}}}).model;
        Model tiled = single;
        for (size_t corner = 3 * size_t{tiled.mesh.parts[1].firstTriangle}; corner < tiled.mesh.uvs.size(); ++corner)
            tiled.mesh.uvs[corner].x += 1;
        QVERIFY(withModel(documentOf(single, 32), tiled, m_notices).sets[0].udim);
        const Document old = withChangedSets(documentOf(tiled, 32), {{.set = 0, .udim = false}});
        QVERIFY(withModel(old, tiled, m_notices).sets == old.sets);
    }

    void setsAreFoundByNameInAnotherOrder() {
        Model model = *panels({{}, {.centre = {3, 0, 0}}}).model;
        model.materials.push_back({.name = "other"});
        model.mesh.parts[1].material = 1;
        Document old = documentOf(model, 32);
        old.sets[1].size = {64, 128};
        Layer& layer = old.addLayer("");
        layer.pixels = painted(old, Channel::Roughness, [](auto&) { return red; });
        layer.photos.emplace();
        std::swap(model.materials[0], model.materials[1]);
        std::swap(model.mesh.parts[0].material, model.mesh.parts[1].material);
        const Document document = withModel(old, model, m_notices);
        QVERIFY(document.sets == std::vector({old.sets[1], old.sets[0]}));
        QVERIFY(document.layers[0].pixels.at({1, firstUdim, Channel::Roughness}) == layer.pixels.begin()->second);
        QVERIFY(document.layers[0].needsBake);
    }

    void aPreviewMaterialStaysOnItsPart() {
        Model model = *panels({{}, {.centre = {3, 0, 0}}}).model;
        model.mesh.parts[0].name = "pane";
        model.mesh.parts[1].name = "frame";
        Document old = documentOf(model, 32);
        Lighting lighting;
        lighting.previews[{false, 0}].kind = PreviewKind::Glass;
        setLighting(old, lighting);
        QVERIFY(withModel(old, model, m_notices).lighting == old.lighting);
        std::swap(model.mesh.parts[0].name, model.mesh.parts[1].name);
        const Lighting after = lightingOf(withModel(old, model, m_notices));
        QVERIFY(after.previews.size() == 1 && after.previews.contains({false, 1}));
    }
};

QTEST_GUILESS_MAIN(BetweenMeshesTest)
#include "between_meshes_test.moc"
