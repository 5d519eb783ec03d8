#include "composite/flatten.h"
#include "document/adjustment.h"
#include "document/export_settings.h"
#include "document/fill.h"
#include "document/lighting.h"
#include "document/selection.h"
#include "document/shape.h"
#include "gpu/headless_context.h"
#include "io/project/document_writer.h"
#include "io/project_file.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <QTest>

using namespace spolvero;

namespace {

template <class Value>
std::shared_ptr<const Value> shared(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

SharedImage swatch(SampleType type) {
    return shared(Image::filled({4, 2}, type, {0.2F, 0.4F, 0.6F, 1}));
}

CanvasImages patch(Canvas canvas) {
    const auto tile = std::make_shared<Tile>();
    tile->samples.fill(0x4000);
    CanvasImages images;
    images[canvas].setTile({1, 0}, tile);
    return images;
}

Model twoSquares() {
    Model model{.name = "squares.gltf", .hasNewUvs = true, .sourceFolder = "/models", .zIsUp = true};
    model.sourceFiles = {{"squares.gltf", shared(Bytes("{}"))}};
    Mesh& mesh = model.mesh;
    mesh.origin = {500000, 2, 3};
    mesh.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}};
    mesh.triangles = {{0, 1, 2}, {1, 3, 2}};
    mesh.uvs = {{0, 0}, {1, 0}, {0, 1}, {2, 0}, {2, 1}, {1, 1}};
    mesh.normals.assign(6, {0, 0, 1});
    mesh.colours.assign(4, {1, 0.5F, 0, 1});
    mesh.innerEdges = {2, 4};
    mesh.parts = {{"near", 0, 1, 0, true}, {"далеко", 1, 1, 1, true}};
    mesh.uvSets = {{"first", mesh.uvs}, {"second", mesh.uvs}};
    const UvMapping tiled{1, glm::mat3(2)};
    model.materials.push_back({.name = "布",
                               .textures = {{firstUdim, swatch(SampleType::Byte)}},
                               .twoSided = true,
                               .mapping = tiled,
                               .alphaCutoff = 0.25F});
    model.materials[0].maps[Channel::Roughness] = {
        vec3(0.5F), {{firstUdim, swatch(SampleType::Short)}}, 1, 0.75F, tiled};
    model.materials.push_back({.name = "skin",
                               .textures = {{1002, swatch(SampleType::Float)}},
                               .texturesAreUdim = true,
                               .paintedUvs = std::nullopt});
    return model;
}

void addLayers(Document& document) {
    Layer paint{.id = 1,
                .name = "<paint>",
                .opacity = 0.5F,
                .mask = patch({}),
                .group = 3,
                .blend = BlendMode::Overlay,
                .channelBlends = {{Channel::Height, BlendMode::AddSigned}},
                .mutedChannels = {Channel::Emissive},
                .alphaLocked = true};
    for (const Channel channel : allChannels)
        paint.pixels.merge(patch({1, 1002, channel}));
    Fill fill{
        .mapping = {MappingKind::Triplanar, Tiling::Mirror, {2, 3}, {0.5F, 0}, 0.25F, {.position = {1, 2, 3}}, 0.5F},
        .pattern = {.source = PatternSource::Bricks, .joint = 0.25F, .softness = 0.5F},
        .patternValues = {{Channel::Height, vec3(0.25F)}}};
    fill.channels = {{Channel::BaseColour, {vec3(1), swatch(SampleType::Byte)}}, {Channel::Height, {vec3(0.75F)}}};
    const MaskGenerator generator{.pattern = {.source = PatternSource::Function,
                                              .function = "vec4 pattern(vec2 uv, vec3 point) { return vec4(uv.x); }"},
                                  .patternInverted = true,
                                  .shape = 1,
                                  .softness = 0.25F,
                                  .outside = true};
    document.layers.push_back(paint);
    document.layers.push_back({.id = 2,
                               .name = "fill",
                               .fill = shared(fill),
                               .group = 3,
                               .maskSettings = {true, true, false, shared(generator)}});
    document.layers.push_back({.id = 3,
                               .name = "group",
                               .isGroup = true,
                               .blend = BlendMode::PassThrough,
                               .maskSettings = {true, false, true},
                               .locked = true});
    for (const AdjustmentKind kind :
         {AdjustmentKind::Levels, AdjustmentKind::Curves, AdjustmentKind::HueSaturation, AdjustmentKind::HighPass})
        document.addLayer("adjustment").adjustment = shared(Adjustment{kind,
                                                                       Channel::Roughness,
                                                                       {0.25F, 0.75F, 2, 1, 0},
                                                                       {{0, 0.5F}, {1, 1}},
                                                                       {{0, 1}, {1, 0}},
                                                                       {},
                                                                       {},
                                                                       0.25F,
                                                                       -0.5F,
                                                                       0.5F,
                                                                       8});

    Photo photo{.name = "photo",
                .file = {"/photos/photo.png", shared(Bytes("pixels")), true},
                .exposure = 0.5,
                .pairs = {{{1, 2}, {3, 4, 5}}},
                .blockers = {1}};
    photo.camera.lens = pinholeLens({8, 4}, {4, 4}, {4, 2});
    photo.mask = swatch(SampleType::Byte);
    Layer& photos = document.addLayer("photos");
    photos.visible = false;
    photos.pixels = patch({});
    photos.photos = {{photo},
                     {.feather = 0.25, .visibility = VisibilityTest::Depth},
                     {.referencePhoto = 0, .fillUnseen = true},
                     {{0, PhotoChoice::Never, {1, 0, 0}, 0.5F}}};
}

Document everyFeature() {
    Document document{.model = shared(twoSquares()), .heightRange = 0.125F, .swatches = {{1, 0, 0.5F}}};
    document.sets = {{"布", {128, 64}}, {"skin", {128, 128}, true, {1002}, vec4(0.5F)}};
    document.parts = {{true, true, false}, {false, false, true}};
    document.uprightFromMesh = {dvec3(1, 0, 0), dvec3(0, 0, -1), dvec3(0, 1, 0)};
    document.bookmarks = {{"view", {}, 2, 0.5, true, dvec4(1, 0, 0, 2)}};
    addLayers(document);
    document.selection = shared(Selection{patch({}), true, false});
    document.hiddenFaces = shared(std::vector<uint8_t>{0, 1});
    Shape shape{.id = 1,
                .name = "shape",
                .function = "float shape(vec3 p) { return p.y; }",
                .spacing = {2, 0, 0},
                .boundKind = BoundKind::Sphere,
                .stretches = false,
                .previewedLayer = 2};
    shape.elements = {{Primitive::Torus},
                      {Primitive::Function, Combination::Morph, {.position = {0, 1, 0}}, 0.5F, 0.25F, 0.75F}};
    document.shapes = {shared(shape)};
    Lighting lighting{.environment = {StudioKind::Sunset, swatch(SampleType::Float), false, "sky.hdr"},
                      .exposure = 1,
                      .rotation = 0.5F,
                      .background = BackgroundKind::Blurred,
                      .lights = {{.kind = LightKind::Spot}}};
    lighting.previews = {{{false, 0}, {PreviewKind::Glass}}, {{true, 1}, {PreviewKind::SoapFilm}}};
    document.lighting = shared(lighting);
    document.exportSettings = shared(
        ExportSettings{"/exports/squares.png", {4, SampleType::Short, 512, "unreal", "{set}_{map}.{udim}", {1002}}});
    return document;
}

} // namespace

/// The fixture was saved from `everyFeature`, and must never be saved again: it stands for users' files.
class EveryFeatureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVersionOneProjectOpensWholeAndFlattensAlike() {
        const test::ScratchFolder folder;
        const Document made = everyFeature();
        std::filesystem::copy(Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "version-1-every-feature.spolvero",
                              folder / "a.spolvero");
        const Document opened = readProject(folder / "a.spolvero");
        QCOMPARE(project::encodeDocument(opened, {}, {}).json, project::encodeDocument(made, {}, {}).json);

        const HeadlessContext context;
        const Canvas canvas{1, 1002, Channel::Height};
        const Image heights = Flattener(opened).image(canvas, SampleType::Short);
        QVERIFY(heights == Flattener(made).image(canvas, SampleType::Short));
        QVERIFY(heights.pixel({100, 20}) != heights.pixel({120, 100}));
    }
};

QTEST_GUILESS_MAIN(EveryFeatureTest)
#include "every_feature_test.moc"
