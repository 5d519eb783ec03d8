#include "composite/base_image.h"
#include "composite/flatten.h"
#include "document/history.h"
#include "document/material_maps.h"
#include "document/selection.h"
#include "document/texture_sets.h"
#include "document/unwrapping.h"
#include "geometry/udim.h"
#include "gpu/headless_context.h"
#include "image/tiling.h"
#include "io/model_file.h"
#include "paint/brush.h"
#include "render/easel.h"
#include "support/checks.h"
#include "support/panel_scene.h"

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr int side = 64;
constexpr vec4 orange(1, 0.5F, 0, 1);
const Box2 whole{vec2(0), vec2(1)};
const glm::mat3 quarterTurn(vec3(0, 1, 0), vec3(-1, 0, 0), vec3(1, 0, 1));
const glm::mat3 fourByFour(vec3(4, 0, 0), vec3(0, 4, 0), vec3(0, 0, 1));

/// Unit squares in a row along x, facing +z, each with its UVs in a box.
Model squares(const std::vector<Box2>& boxes) {
    Model model{.materials = {{.name = "paint", .colour = vec4(1)}}};
    Mesh& mesh = model.mesh;
    for (uint32_t i = 0; i < boxes.size(); ++i) {
        const std::array corners{vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)};
        for (const vec2 corner : corners)
            mesh.positions.emplace_back(corner.x + static_cast<float>(i), corner.y, 0);
        for (const uvec3 triangle : {uvec3(0, 1, 2), uvec3(0, 2, 3)}) {
            mesh.triangles.push_back(triangle + 4 * i);
            for (int k = 0; k < 3; ++k)
                mesh.uvs.push_back(boxes[i].low + boxes[i].size() * corners[triangle[k]]);
        }
    }
    mesh.parts.push_back({"squares", 0, static_cast<uint32_t>(mesh.triangles.size()), 0, true});
    return model;
}

/// One square, whose second UV set is the first one moved.
Model withSecondUvs(const glm::mat3& move) {
    Model model = squares({whole});
    model.mesh.uvSets = {{"first", model.mesh.uvs}, {"second", {}}};
    for (const vec2 uv : model.mesh.uvs)
        model.mesh.uvSets[1].uvs.emplace_back(move * vec3(uv, 1));
    return model;
}

Document documentOf(Model model, bool udim = false) {
    return newDocument(std::make_shared<const Model>(std::move(model)), {.textureSide = side, .udim = udim});
}

using Look = std::function<vec4(vec2 uv)>;

vec4 ramp(vec2 uv) {
    return {uv.x, uv.y, 0.5F, 1};
}

SharedImage imageOf(const Look& look) {
    return std::make_shared<const Image>(
        drawn(ivec2(side), [&](dvec2 pixel) { return look(vec2(pixel.x, side - pixel.y) / float{side}); }));
}

TiledImage tilesOf(const Look& look) {
    const SharedImage image = imageOf(look);
    const auto tile = std::make_shared<Tile>();
    for (int i = 0; i < side * side; ++i)
        tile->setTexel({i % side, i / side}, image->pixel({i % side, i / side}));
    TiledImage tiles;
    tiles.setTile({0, 0}, tile);
    return tiles;
}

vec4 at(const Image& image, vec2 uv) {
    return image.pixel(texelOfUv(uv, image.size()));
}

vec4 at(const Document& document, const CanvasImages& images, Canvas canvas, vec2 uv) {
    return images.contains(canvas) ? images.at(canvas).texel(texelOfUv(uv, document.sets[0].size)) : vec4(0);
}

/// With one dab that fills the view, from one side along z.
Document paintedAllOver(Document document, double from = 1) {
    const dvec3 centre = document.model->mesh.bounds().centre();
    const LayerId layer = document.addLayer("paint").id;
    Easel easel;
    easel.setDocument(document);
    easel.setView({pinholeAt(centre + dvec3(0, 0, 6 * from), centre, {128, 128}, 200)});
    easel.beginStroke(Brush{.colour = orange, .radius = 200, .hardness = 1}, layer);
    easel.extendStroke({{64, 64}});
    return easel.endStroke().value_or(document);
}

} // namespace

class TextureSetsTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void aUvOfExactlyOneStaysInTheFirstTile() {
        QVERIFY(!documentOf(squares({whole})).sets[0].udim);
        const Document painted = paintedAllOver(documentOf(squares({whole}), true));
        QCOMPARE(painted.sets[0].tiles, std::vector{1001});
        VERIFY_AT_MOST(difference(painted.layers[0].pixels.at({}).texel({side - 1, 0}), orange), 0.001);
    }

    void aSlightOverhangIsNotUdim() {
        const Box2 body{vec2(0), vec2(0.5F, 1.0007F)};
        const Box2 sliver{vec2(0.6F, 0.9999F), vec2(0.9F, 1.0007F)};
        for (const Model& model : {squares({body}), squares({body, sliver})}) {
            QVERIFY(!documentOf(model).sets[0].udim);
            QVERIFY(repeatingSets(documentOf(model)).empty());
        }
    }

    void uvsOutsideTheSquareTakePaint_data() {
        QTest::addColumn<vec2>("low");
        QTest::addColumn<bool>("udim");
        for (const bool udim : {false, true}) {
            QTest::addRow("below zero, %d", udim) << vec2(-0.75F, -1.75F) << udim;
            QTest::addRow("across zero, %d", udim) << vec2(-0.25F) << udim;
            QTest::addRow("across borders, %d", udim) << vec2(0.75F) << udim;
        }
    }
    void uvsOutsideTheSquareTakePaint() {
        QFETCH(vec2, low);
        QFETCH(bool, udim);
        const Document painted = paintedAllOver(documentOf(squares({{low, low + 0.5F}}), udim));
        for (const vec2 offset : {vec2(0.1F), vec2(0.4F, 0.1F), vec2(0.1F, 0.4F), vec2(0.4F)}) {
            const Canvas canvas{0, udim ? udimOfSquare(glm::floor(low + offset)) : firstUdim};
            VERIFY_AT_MOST(difference(at(painted, painted.layers[0].pixels, canvas, low + offset), orange), 0.001);
        }
    }

    void aFaceWithoutUvAreaBlackensNothing() {
        const Box2 point{vec2(0.25F), vec2(0.25F)};
        const Box2 line{vec2(0.1F, 0.3F), vec2(0.9F, 0.3F)};
        const Document painted = paintedAllOver(documentOf(squares({{vec2(0), vec2(0.5F)}, point, line})));
        for (const Document& document : {painted, withChangedSets(painted, {{.size = ivec2(100)}})}) {
            const Image image = Flattener(document).image({}, SampleType::Short);
            for (int i = 0; i < image.size().x * image.size().y; ++i)
                VERIFY_AT_LEAST(image.pixel({i % image.size().x, i / image.size().x}).r, 0.999);
            VERIFY_AT_MOST(difference(at(image, vec2(0.25F)), orange), 0.001);
        }
    }

    void aPaletteKeepsItsLayersThroughAResize() {
        Document document = documentOf(squares({{vec2(0.3F, 0.6F), vec2(0.3F, 0.6F)}}));
        document.addLayer("imported").pixels[Canvas()] = plainTiles(ivec2(side), {1, 0, 0, 1});
        for (const int other : {32, 512}) {
            const Document resized = withChangedSets(document, {{.size = ivec2(other)}});
            QCOMPARE(texelOf(resized.layers[0].pixels, vec2(0.3F, 0.4F) * static_cast<float>(other)), vec4(1, 0, 0, 1));
        }
    }

    void aMirroredNodeIsPaintedOnItsOutside() {
        Notices notices;
        const Document quad =
            documentOf(readModel(Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "models/quad.gltf", notices));
        Document oneSided = quad;
        oneSided.parts[0].twoSided = false;
        QVERIFY(!paintedAllOver(oneSided).layers[0].pixels.empty());
        QVERIFY(paintedAllOver(oneSided, -1).layers[0].pixels.empty());
    }

    void resizingCarriesEverything_data() {
        QTest::addColumn<ivec2>("size");
        QTest::newRow("larger") << ivec2(600, 300);
        QTest::newRow("smaller") << ivec2(32, 48);
    }
    void resizingCarriesEverything() {
        QFETCH(ivec2, size);
        Document before = documentOf(squares({{vec2(0.25F), vec2(0.75F)}}));
        const TiledImage island = tilesOf([](vec2 uv) {
            return std::max(std::abs(uv.x - 0.5F), std::abs(uv.y - 0.5F)) < 0.26F ? ramp(uv) : vec4(0);
        });
        const Canvas rough{.channel = Channel::Roughness};
        before.addLayer("paint").pixels = {{Canvas(), island}, {rough, island}};
        before.layers[0].mask[{}] = island;
        before.addLayer("photos").photos.emplace();
        Selection selection;
        selection.coverage[{}] = island;
        before.selection = std::make_shared<const Selection>(selection);

        const Document after = withChangedSets(before, {{.size = size}});
        QVERIFY(after.sets[0].size == size && after.model == before.model && after.layers[1].needsBake);
        for (const vec2 uv : {vec2(0.2501F), vec2(0.7499F), vec2(0.2501F, 0.6F), vec2(0.4F, 0.6F)}) {
            for (const vec4 found :
                 {at(after, after.layers[0].pixels, {}, uv), at(after, after.layers[0].pixels, rough, uv),
                  at(after, after.layers[0].mask, {}, uv), at(after, after.selection->coverage, {}, uv)}) {
                QCOMPARE(found.a, 1.0F);
                VERIFY_AT_MOST(difference(found, ramp(uv)), 0.025);
            }
        }
        QVERIFY(withChangedSets(after, {{.size = size}}) == after);
    }

    void refusesLayersThatCannotFit() {
        Document before = documentOf(squares({whole}));
        const TiledImage full = tilesOf(ramp);
        for (int i = 0; i < 5000; ++i)
            before.addLayer("paint").pixels[{}] = full;
        QVERIFY_THROWS_EXCEPTION(Error, withChangedSets(before, {{.size = ivec2(largestTextureSide)}}));
    }

    void udimSwitchesOnAndOff() {
        Document wrapped = documentOf(squares({{vec2(0), vec2(2, 1)}}));
        wrapped.addLayer("paint").pixels[{}] = tilesOf(ramp);
        const Document tiled = withChangedSets(wrapped, {{.udim = true}});
        QCOMPARE(tiled.sets[0].tiles, (std::vector{1001, 1002}));
        VERIFY_AT_MOST(difference(at(tiled, tiled.layers[0].pixels, {0, 1002}, vec2(0.3F)), ramp(vec2(0.3F))), 0.01);
        QVERIFY(withChangedSets(tiled, {{.udim = false}}) == wrapped);
    }

    void theLookCarriesToAnotherUvSet() {
        const vec4 towardsU(0.8F, 0.5F, 0.9F, 1);
        const vec4 towardsV(0.5F, 0.8F, 0.9F, 1);
        const Canvas normals{.channel = Channel::Normal};
        Model model = withSecondUvs(quarterTurn);
        model.materials[0].textures[firstUdim] = imageOf(ramp);
        model.materials[0].maps[Channel::Normal].textures[firstUdim] = imageOf([&](vec2) { return towardsU; });
        Document before = documentOf(model);
        before.addLayer("paint").pixels = {{Canvas(), tilesOf(ramp)},
                                           {normals, tilesOf([&](vec2) { return towardsU; })}};
        QVERIFY(uvChoices(model, 0) == (std::vector<UvMapping>{{0}, {1}}));

        const Document after = withChangedSets(before, {{.uvs = UvMapping{1}}});
        QCOMPARE(after.model->mesh.uvs, model.mesh.uvSets[1].uvs);
        const vec2 uv(0.2F, 0.7F);
        const vec2 moved = quarterTurn * vec3(uv, 1);
        VERIFY_AT_MOST(difference(at(*baseImage(after, {}), moved), ramp(uv)), 0.015);
        VERIFY_AT_MOST(difference(at(after, after.layers[0].pixels, {}, moved), ramp(uv)), 0.015);
        VERIFY_AT_MOST(difference(at(*baseImage(after, normals), moved), towardsV), 0.005);
        VERIFY_AT_MOST(difference(at(after, after.layers[0].pixels, normals, moved), towardsV), 0.005);
        QCOMPARE(baseImage(withChangedSets(after, {{.uvs = UvMapping{0}}}), {}),
                 model.materials[0].textures[firstUdim]);
    }

    void mirroredUvsMirrorNormals() {
        Model model = withSecondUvs({vec3(-1, 0, 0), vec3(0, 1, 0), vec3(1, 0, 1)});
        model.materials[0].maps[Channel::Normal] = {
            .textures = {{firstUdim, imageOf([](vec2) { return vec4(0.7F, 0.7F, 0.9F, 1); })}},
            .mapping = UvMapping{1}};
        const SharedImage base = baseImage(documentOf(model), {.channel = Channel::Normal});
        VERIFY_AT_MOST(difference(at(*base, vec2(0.5F)), {0.3F, 0.7F, 0.9F, 1}), 0.005);
    }

    void tiledUvsGiveWayToUniqueOnes() {
        const Canvas occlusion{.channel = Channel::Occlusion};
        Model model = withSecondUvs(quarterTurn);
        paintOnUvs(model, 0, {0, fourByFour});
        model.materials[0].textures[firstUdim] = imageOf(ramp);
        model.materials[0].maps[Channel::Occlusion] = {.textures = {{firstUdim, imageOf(ramp)}},
                                                       .mapping = UvMapping{1}};
        const Document tiled = documentOf(model);
        QVERIFY(at(*baseImage(tiled, occlusion), vec2(0.3F)) == vec4(1));
        const std::vector<RepeatingSet> repeating = repeatingSets(tiled);
        QVERIFY(repeating.size() == 1 && repeating[0].uniqueUvs == UvMapping{0});

        const Document unique = withChangedSets(tiled, {{.uvs = repeating[0].uniqueUvs}});
        const Document unwrapped = withNewUvs(tiled, {0}, {.textureSide = 256});
        QCOMPARE(unique.sets[0].size, ivec2(4 * side));
        for (const Document& document : {unique, unwrapped}) {
            QVERIFY(repeatingSets(document).empty());
            const std::vector<vec2>& uvs = document.model->mesh.uvs;
            const vec2 place(0.6F, 0.15F);
            const vec2 uv = uvs[0] + (uvs[1] - uvs[0]) * place.x + (uvs[2] - uvs[1]) * place.y;
            VERIFY_AT_MOST(difference(at(*baseImage(document, {}), uv), ramp(glm::fract(4.0F * place))), 0.02);
            VERIFY_AT_MOST(std::abs(at(*baseImage(document, occlusion), uv).r - (1 - place.y)), 0.01);
        }
        QVERIFY(uvChoices(*unwrapped.model, 0).empty());
    }

    void mirroredHalvesAreLeftAlone() {
        QVERIFY(repeatingSets(documentOf(squares({whole, whole}))).empty());
        QCOMPARE(repeatingSets(documentOf(squares({whole, whole, whole}))).size(), 1U);
    }

    void historyCountsMapsThatAreGone() {
        Model model = squares({whole});
        const Document bare = documentOf(model);
        const SharedImage large = std::make_shared<const Image>(Image::filled(ivec2(512), SampleType::Byte, vec4(1)));
        model.materials[0].maps[Channel::Roughness].textures[firstUdim] = large;
        model.materials[0].maps[Channel::Metallic].textures[firstUdim] = large;
        History history(documentOf(model));
        history.commit(bare, "step");
        QCOMPARE(history.byteCount() / large->byteCount(), 1U);
    }
};

QTEST_GUILESS_MAIN(TextureSetsTest)
#include "image/tiling.h"
#include "texture_sets_test.moc"
