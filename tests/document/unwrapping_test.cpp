#include <QTest>

#include "document/unwrapping.h"
#include "geometry/udim.h"
#include "image/colour.h"
#include "support/generated_meshes.h"

#include <random>

using namespace spolvero;

namespace {

constexpr int side = 128;
constexpr vec4 red{1, 0, 0, 1};
constexpr vec4 green{0, 1, 0, 1};
constexpr vec4 blue{0, 0, 1, 1};

using Pattern = std::function<vec4(vec2 uv)>;

vec4 ramp(vec2 uv) {
    return {uv.x, uv.y, 0.5F, 1};
}

/// Adds a unit square beside the others. With `uvs`, its UVs span that box.
void addSquare(Model& model, uint32_t material, std::optional<Box2> uvs) {
    Mesh& mesh = model.mesh;
    const auto first = static_cast<uint32_t>(mesh.triangles.size());
    const vec2 corner(2 * mesh.parts.size(), 0);
    test::addSurface(mesh, {4, 4}, [&](vec2 at) { return vec3(corner + at, 0); });
    for (size_t i = mesh.uvs.size(); i < 3 * mesh.triangles.size(); ++i)
        mesh.uvs.push_back(uvs ? uvs->low + uvs->size() * (vec2(mesh.corner(i / 3, i % 3)) - corner) : vec2(0));
    mesh.parts.push_back(
        {"square", first, static_cast<uint32_t>(mesh.triangles.size()) - first, material, uvs.has_value()});
    model.materials.resize(std::max<size_t>(model.materials.size(), material + 1),
                           {.name = "paint", .colour = vec4(1)});
}

vec2 uvOfTexel(ivec2 texel, int size) {
    return vec2(texel.x + 0.5F, size - texel.y - 0.5F) / static_cast<float>(size);
}

SharedImage textureOf(const Pattern& pattern, int size = side, SampleType type = SampleType::Byte) {
    Image image(ivec2(size), type);
    for (int i = 0; i < size * size; ++i)
        image.setPixel({i % size, i / size}, pattern(uvOfTexel({i % size, i / size}, size)));
    return std::make_shared<const Image>(std::move(image));
}

TiledImage tilesOf(const Pattern& pattern) {
    TiledImage image;
    for (const ivec2 at : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
        auto tile = std::make_shared<Tile>();
        for (int i = 0; i < 4 * tileSide * tileSide; ++i)
            tile->samples[i] = toSample<uint16_t>(
                pattern(uvOfTexel(at * tileSide + ivec2(i / 4 % tileSide, i / 4 / tileSide), side))[i % 4]);
        image.setTile(at, tile);
    }
    return image;
}

Document documentOf(Model model) {
    return newDocument(std::make_shared<const Model>(std::move(model)), {.textureSide = side});
}

using Reader = std::function<vec4(const Document&, Canvas, vec2 uv)>;

ivec2 texelOf(vec2 uv, ivec2 size) {
    return glm::min(ivec2(vec2(uv.x, 1 - uv.y) * vec2(size)), size - 1);
}

vec4 readBase(const Document& document, Canvas canvas, vec2 uv) {
    const Material& material = document.model->materials[canvas.set];
    if (material.textures.empty())
        return material.colour;
    const Image& texture = *material.textures.at(canvas.udim);
    return texture.pixel(texelOf(uv, texture.size())) * material.colour;
}

Reader readLayer(CanvasImages Layer::* images) {
    return [=](const Document& document, Canvas canvas, vec2 uv) {
        const CanvasImages& all = document.layers.front().*images;
        return all.contains(canvas) ? all.at(canvas).texel(texelOf(uv, document.sets[canvas.set].size)) : vec4(0);
    };
}

/// Over points inside a square and on its edges. `expected` gets the place in the square.
float worstError(const Document& document, size_t square, const Pattern& expected, const Reader& read = readBase) {
    const Mesh& mesh = document.model->mesh;
    const Part& part = mesh.parts[square];
    std::mt19937 random(1);
    float worst = 0;
    for (size_t t = part.firstTriangle; t < part.firstTriangle + part.triangleCount; ++t) {
        for (int i = 0; i < 20; ++i) {
            vec3 weights = vec3(random() % 8, random() % 8, random() % 8) + 0.001F;
            weights /= weights.x + weights.y + weights.z;
            const vec2 uv =
                mesh.uvs[3 * t] * weights.x + mesh.uvs[3 * t + 1] * weights.y + mesh.uvs[3 * t + 2] * weights.z;
            const vec3 point =
                mesh.corner(t, 0) * weights.x + mesh.corner(t, 1) * weights.y + mesh.corner(t, 2) * weights.z;
            const Canvas canvas{static_cast<int>(part.material), udimOfSquare(glm::floor(uv))};
            worst = std::max(worst, glm::distance(read(document, canvas, glm::fract(uv)),
                                                  expected(vec2(point.x - 2 * square, point.y))));
        }
    }
    return worst;
}

Pattern plain(vec4 colour) {
    return [=](vec2) { return colour; };
}

void colourVertices(Mesh& mesh) {
    for (const vec3 position : mesh.positions)
        mesh.colours.push_back(ramp({std::fmod(position.x, 2.0F), position.y}));
}

const Box2 whole{vec2(0), vec2(1)};
/// Twice what nearest-texel reading of a ramp can be off by.
constexpr float rampTolerance = 0.03F;

} // namespace

class UnwrappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plainMeshNeedsNoTexture() {
        Model model;
        addSquare(model, 0, {});
        model.materials[0].colour = red;
        const Document before = documentOf(model);
        QVERIFY(before.canvases().empty());
        const Document after = withNewUvs(before, partsWithoutUvs(before));
        QCOMPARE(after.canvases().size(), 1U);
        QVERIFY(after.sets[0].size == ivec2(side) && after.sets[0].name == "paint");
        QVERIFY(after.model->hasNewUvs && !before.model->hasNewUvs);
        QVERIFY(after.model->materials[0].textures.empty() && after.model->materials[0].colour == red);
        QVERIFY(withNewUvs(after, partsWithoutUvs(after)) == after);
    }

    void otherPartsStayUntouched() {
        Model model;
        addSquare(model, 0, whole);
        addSquare(model, 0, {});
        addSquare(model, 0, {});
        model.materials[0].textures[firstUdim] = textureOf(ramp);
        Document before = documentOf(model);
        before.addLayer("paint").pixels[{}] = tilesOf(plain(blue));
        const Document after = withNewUvs(before, {1});
        QVERIFY(std::equal(model.mesh.uvs.begin(), model.mesh.uvs.begin() + 96, after.model->mesh.uvs.begin()));
        QVERIFY(after.model->materials[0].textures == model.materials[0].textures);
        QVERIFY(after.sets[0] == before.sets[0] && after.layers == before.layers);
        QCOMPARE(after.model->mesh.parts[1].material, 1U);
        QVERIFY(partsWithoutUvs(after) == std::vector<size_t>{2});
        const Document twice = withNewUvs(after, {2});
        QCOMPARE(twice.sets.size(), 3U);
        QVERIFY(twice.sets[1].name != twice.sets[2].name);
    }

    void vertexColoursCarryOver() {
        Model model;
        addSquare(model, 0, {});
        colourVertices(model.mesh);
        QCOMPARE_LT(worstError(withNewUvs(documentOf(model), {0}), 0, ramp), rampTolerance);
    }

    void vertexColoursFillTheMeshsOwnUvs() {
        Model model;
        addSquare(model, 0, Box2{vec2(0.1F), vec2(0.9F)});
        addSquare(model, 0, Box2{{1.1F, 0.1F}, {1.9F, 0.9F}});
        addSquare(model, 1, whole);
        model.materials[1].textures[firstUdim] = textureOf(plain(red));
        colourVertices(model.mesh);
        const Document after = withVertexColoursAsTextures(documentOf(model));
        QVERIFY(after.model->mesh == model.mesh && !after.model->hasNewUvs);
        QCOMPARE_LT(worstError(after, 0, ramp), rampTolerance);
        QCOMPARE_LT(worstError(after, 1, ramp), rampTolerance);
        QCOMPARE(worstError(after, 2, plain(red)), 0.0F);
        QVERIFY(withVertexColoursAsTextures(after) == after);
    }

    void materialsMergeIntoOneSet() {
        Model model;
        addSquare(model, 0, whole);
        addSquare(model, 1, Box2{{-2, 3}, {-3, 4}}); // mirrored, and wrapped
        addSquare(model, 2, {});
        addSquare(model, 3, Box2{{1, 0}, {2, 1}});
        addSquare(model, 4, Box2{vec2(0.25F), vec2(0.25F)}); // a point in a palette
        addSquare(model, 5, whole);
        model.materials[0].textures[firstUdim] = textureOf(ramp, side, SampleType::Short);
        model.materials[1].textures[firstUdim] = textureOf(ramp);
        model.materials[2].colour = green;
        model.materials[3].textures = {{1001, textureOf(plain(red))}, {1002, textureOf(plain(blue))}};
        model.materials[3].texturesAreUdim = true;
        model.materials[4].textures[firstUdim] = textureOf(ramp);
        Document before = documentOf(model);
        before.addLayer("paint").pixels[{5}] = tilesOf(plain(blue));

        const Document after = withNewUvs(before, {0, 1, 2, 3, 4}, {.textureSide = 512, .mergeMaterials = true});
        QCOMPARE(after.canvases().size(), 2U);
        QCOMPARE(after.model->materials.size(), 2U);
        QVERIFY(after.model->materials[0].textures.at(firstUdim)->type() == SampleType::Short);
        QCOMPARE_LT(worstError(after, 0, ramp), rampTolerance);
        QCOMPARE_LT(worstError(after, 1, [](vec2 at) { return ramp({1 - at.x, at.y}); }), rampTolerance);
        QCOMPARE(worstError(after, 2, plain(green)), 0.0F);
        QCOMPARE(worstError(after, 3, plain(blue)), 0.0F);
        QCOMPARE_LT(worstError(after, 4, plain(ramp(vec2(0.25F)))), rampTolerance);
        QVERIFY(after.sets[1] == before.sets[5]);
        QVERIFY(after.layers[0].pixels == (CanvasImages{{{1}, before.layers[0].pixels.at({5})}}));
    }

    void differentBackgroundsGoIntoTheMergedTexture() {
        Model model;
        addSquare(model, 0, whole);
        addSquare(model, 1, whole);
        Document before = documentOf(model);
        before.sets[0].background = red;
        QVERIFY(withNewUvs(before, {0}).sets[0].background == red);
        const Document after = withNewUvs(before, {0, 1}, {.mergeMaterials = true});
        QVERIFY(!after.sets[0].background);
        QCOMPARE(worstError(after, 0, plain(red)), 0.0F);
        QCOMPARE(worstError(after, 1, plain(vec4(1))), 0.0F);
    }

    void texturesAreFiltered_data() {
        QTest::addColumn<SharedImage>("texture");
        QTest::addColumn<vec4>("tint");
        QTest::addColumn<vec4>("expected");
        const auto checks = [](vec4 even, vec4 odd) {
            return textureOf([=](vec2 uv) { return (int(uv.x * 1024) + int(uv.y * 1024)) % 2 == 0 ? even : odd; },
                             1024);
        };
        const vec4 grey(0.5F, 0.5F, 0.5F, 1);
        QTest::newRow("fine checks average") << checks(red, blue) << vec4(1) << vec4(0.5F, 0, 0.5F, 1);
        QTest::newRow("clear texels lend no colour") << checks(red, {0, 1, 0, 0}) << vec4(1) << vec4(1, 0, 0, 0.5F);
        QTest::newRow("colour under zero alpha stays") << textureOf(plain({0, 1, 0, 0})) << vec4(1) << vec4(0, 1, 0, 0);
        QTest::newRow("tint multiplies light")
            << textureOf(plain(grey)) << grey
            << vec4(vec3(srgbFromLinear(linearFromSrgb(0.5F) * linearFromSrgb(0.5F))), 1);
        QTest::newRow("old gutter stays out")
            << textureOf(
                   [](vec2 uv) {
                       return std::max(std::abs(uv.x - 0.5F), std::abs(uv.y - 0.5F)) < 0.251F ? green : red;
                   },
                   1024)
            << vec4(1) << green;
    }

    void texturesAreFiltered() {
        QFETCH(SharedImage, texture);
        QFETCH(vec4, tint);
        QFETCH(vec4, expected);
        Model model;
        addSquare(model, 0, Box2{vec2(0.25F), vec2(0.75F)});
        model.materials[0].textures[firstUdim] = texture;
        model.materials[0].colour = tint;
        const Document after = withNewUvs(documentOf(model), {0}, {.textureSide = 64});
        QCOMPARE_LT(worstError(after, 0, plain(expected)), 0.04F);
        const vec4 inGutter = after.model->materials[0].textures.at(firstUdim)->pixel({0, 0});
        QCOMPARE_LT(glm::distance(inGutter, expected), 0.04F);
    }

    void layersCarryOver() {
        Model model;
        addSquare(model, 0, whole);
        addSquare(model, 0, Box2{{1, 0}, {2, 1}});
        Document before = documentOf(model);
        QVERIFY(before.sets[0].udim);
        const auto fading = [](vec2 uv) { return vec4(0, 0, 0, uv.y); };
        before.addLayer("paint").pixels[{0, 1002}] = tilesOf(ramp);
        before.layers[0].mask[{0, 1001}] = tilesOf(fading);
        before.addLayer("photos").photos.emplace();

        const Document after = withNewUvs(before, {0, 1}, {.textureSide = 300});
        QVERIFY(!after.sets[0].udim && after.canvases().size() == 1);
        QCOMPARE_LT(worstError(after, 1, ramp, readLayer(&Layer::pixels)), rampTolerance);
        QCOMPARE(worstError(after, 0, plain(vec4(0)), readLayer(&Layer::pixels)), 0.0F);
        QCOMPARE_LT(worstError(after, 0, fading, readLayer(&Layer::mask)), rampTolerance);
        QVERIFY(!after.layers[0].needsBake && after.layers[1].needsBake);
    }

    void defaultSizeKeepsTheTexels() {
        Model model;
        for (uint32_t material = 0; material < 3; ++material) {
            addSquare(model, material, whole);
            model.materials[material].textures[firstUdim] = textureOf(plain(red), 1024);
        }
        const Document before = newDocument(std::make_shared<const Model>(model));
        QVERIFY(withNewUvs(before, {0, 1, 2}, {.mergeMaterials = true}).sets[0].size == ivec2(2048));
    }
};

QTEST_APPLESS_MAIN(UnwrappingTest)
#include "unwrapping_test.moc"
