#include "document/adjustment.h"
#include "document/shape.h"
#include "image/colour.h"
#include "image/tiling.h"
#include "io/image_file.h"
#include "io/layer_import.h"
#include "io/material_file.h"
#include "io/pbr_maps.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "support/random_documents.h"
#include "support/scratch_folder.h"

using namespace spolvero;
using namespace spolvero::test;

namespace {

Path writePlain(const Path& path, vec4 colour) {
    std::filesystem::create_directories(path.parent_path());
    writeImage(Image::filled({16, 16}, SampleType::Float, colour), path);
    return path;
}

/// Such as "roughness:1 normal-", where a minus means inverted.
QString summaryOf(const MapSet& set) {
    QStringList maps;
    for (const auto& [channel, source] : set.maps)
        maps << keyOf(channel) + (source.component < 0 ? "" : ':' + QString::number(source.component)) +
                    (source.inverted ? "-" : "");
    return maps.join(' ');
}

} // namespace

class LayerImportTest : public QObject {
    Q_OBJECT

    const Document m_cube = cubeDocument();
    Notices m_notices;

private Q_SLOTS:
    void tilesAndUntilesExactly() {
        Image image({300, 70}, SampleType::Byte);
        for (int i = 0; i < 300 * 70; ++i) {
            const ivec2 at(i % 300, i / 300);
            image.setPixel(at, at.x < 64 ? vec4(0) : vec4(i % 256, i % 251, i % 7, 8 + i % 248) / 255.0F);
        }
        const TiledImage tiles = tiled(image);
        QVERIFY(!tiles.tile({0, 0}) && tiles.tile({4, 1}));
        QVERIFY(untiled(tiles, image.size(), SampleType::Byte) == image);
    }

    void importsSequences_data() {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("dots") << QStringList{"skin.1001.png", "skin.1012.png", "skin.1005.png", "other.1002.png"};
        QTest::newRow("underscore") << QStringList{"skin_1001.png", "skin_1012.PNG", "skin_1005.png", "skin_1002.tif"};
        QTest::newRow("u and v") << QStringList{"skin_u1_v1.png", "skin_u2_v2.png", "skin_u5_v1.png", "skin.png"};
        QTest::newRow("in the middle") << QStringList{"s_1001_c.png", "s_1012_c.png", "s_1005_c.png", "s_1002_n.png"};
        QTest::newRow("after a size") << QStringList{"s_1024.1001.png", "s_1024.1012.png", "s_1024.1005.png", "s.png"};
    }

    void importsSequences() {
        QFETCH(QStringList, names);
        const ScratchFolder folder;
        for (int i = 0; i < names.size(); ++i)
            writePlain(folder / names[i].toStdString(), vec4(0.2F * static_cast<float>(i), 0, 1, 1));
        Document document = m_cube;
        document.sets[1].udim = true;
        document.sets[1].tiles = {1001, 1002, 1012};
        Notices notices;
        const Layer layer = withImportedImage(document, {}, {folder / names[1].toStdString(), {1}}, notices);
        QCOMPARE(layer.pixels.size(), 2U);
        VERIFY_AT_MOST(difference(layer.pixels.at({1, 1001}).texel({127, 127}), {0, 0, 1, 1}), 0.002);
        VERIFY_AT_MOST(difference(layer.pixels.at({1, 1012}).texel({0, 0}), {0.2F, 0, 1, 1}), 0.002);
        QVERIFY(notices.size() == 2 && notices[0].ends_with("1002.") && notices[1].ends_with("1005."));

        const Path lone = writePlain(folder / "wood_1024.png", vec4(1));
        QCOMPARE(withImportedImage(document, {}, {lone, {1}}, notices).pixels.size(), 3U);
    }

    void keepsDataLinear() {
        const ScratchFolder folder;
        // The file holds a quarter.
        const Path exr = writePlain(folder / "a.exr", vec4(vec3(srgbFromLinear(0.25F)), 1));
        Layer layer = withImportedImage(m_cube, {}, {exr, {0}, Channel::Roughness}, m_notices);
        layer = withImportedImage(m_cube, layer, {exr, {0}, Channel::BaseColour}, m_notices);
        layer = withImportedImage(m_cube, layer, {exr, {0}, Channel::Normal, false, true}, m_notices);
        const auto valueIn = [&](Channel channel) { return layer.pixels.at(Canvas().in(channel)).texel({9, 9}); };
        VERIFY_AT_MOST(difference(valueIn(Channel::Roughness), {0.25F, 0.25F, 0.25F, 1}), 0.001);
        VERIFY_AT_MOST(std::abs(valueIn(Channel::BaseColour).r - srgbFromLinear(0.25F)), 0.001);
        VERIFY_AT_MOST(difference(valueIn(Channel::Normal), {0.25F, 0.75F, 0.25F, 1}), 0.001);

        for (const bool inverted : {false, true}) {
            layer.maskSettings.inverted = inverted;
            layer = withImportedImage(m_cube, layer, {.file = exr, .sets = {0}, .asMask = true}, m_notices);
            VERIFY_AT_MOST(std::abs(texelOf(layer.mask, {9, 9}).a - (inverted ? 0.25 : 0.75)), 0.001);
        }
        QVERIFY_THROWS_EXCEPTION(Error, withImportedImage(m_cube, {}, {folder.write("b.png", "no"), {0}}, m_notices));
    }

    void takesAChannelAsTheNameSays() {
        const ScratchFolder folder;
        const auto imported = [&](const char* name, vec4 colour, Channel channel) {
            const Layer layer =
                withImportedImage(m_cube, {}, {writePlain(folder / name, colour), {0}, channel}, m_notices);
            return layer.pixels.at(Canvas().in(channel)).texel({9, 9});
        };
        const vec4 expected(0.4F, 0.4F, 0.4F, 1);
        VERIFY_AT_MOST(difference(imported("a_Gloss.png", {0.6F, 0.6F, 0.6F, 1}, Channel::Roughness), expected), 0.002);
        VERIFY_AT_MOST(difference(imported("a_Gloss.png", expected, Channel::Height), expected), 0.002);
        VERIFY_AT_MOST(difference(imported("a_ORM.png", {1, 0, 0.4F, 1}, Channel::Metallic), expected), 0.002);
        VERIFY_AT_MOST(difference(imported("a_MaskMap.png", {1, 1, 0, 0.6F}, Channel::Roughness), expected), 0.002);
    }

    void recognisesMaps() {
        const std::map<std::string, QString> expected{
            {"rough_metal_diff_4k.jpg", "baseColour"},
            {"brick_wall_02_nor_gl_4k.exr", "normal"},
            {"brick_wall_02_nor_dx_1k.png", "normal-"},
            {"metal_plate_rough_2k.jpg", "roughness"},
            {"brick_arm_4k.jpg", "roughness:1 metallic:2 occlusion:0"},
            {"brick_rough_ao_4k.jpg", ""},
            {"brick_disp_4k.png", "height"},
            {"Metal009_1K-JPG_Color.jpg", "baseColour"},
            {"Metal009_1K-JPG_NormalDX.jpg", "normal-"},
            {"Metal009_1K-JPG_AmbientOcclusion.jpg", "occlusion"},
            {"Metal009_1K-JPG_Metalness.jpg", "metallic"},
            {"Metal009.png", ""},
            {"Bricks076C_PREVIEW.jpg", ""},
            {"helmet_Base_Color.png", "baseColour"},
            {"helmet_Normal_OpenGL.png", "normal"},
            {"helmet_Mixed_AO.1001.png", "occlusion"},
            {"helmet_Emissive_Color.png", "emissive"},
            {"helmet_OcclusionRoughnessMetallic.png", "roughness:1 metallic:2 occlusion:0"},
            {"helmetBaseColor.png", "baseColour"},
            {"vl0mfbllw_8K_Gloss.jpg", "roughness-"},
            {"vl0mfbllw_8K_Normal_LOD0.jpg", "normal"},
            {"vl0mfbllw_8K_Specular.jpg", ""},
            {"T_Rock_N.tga", "normal-"},
            {"T_Rock_BC.tga", "baseColour"},
            {"crate_MetallicSmoothness.png", "roughness:3- metallic:0"},
            {"crate_MaskMap.png", "roughness:3- metallic:0 occlusion:1"},
            {"crate normal map.png", "normal"},
            {"roughness.png", "roughness"}};
        for (const auto& [name, maps] : expected)
            QCOMPARE(name.c_str() + summaryOf(mapsInFile(name)), name.c_str() + maps);
    }

    void makesAFillFromAFolder() {
        const ScratchFolder folder;
        QVERIFY_THROWS_EXCEPTION(Error, findMapSets(folder.path()));
        writePlain(folder / "rusty_metal.png", vec4(1));
        writePlain(folder / "textures/rusty_metal_diff_1k.png", {1, 0, 0, 0.6F});
        writePlain(folder / "textures/rusty_metal_arm_1k.png", {0.2F, 0.4F, 0.8F, 1});
        writePlain(folder / "textures/rusty_metal_ao_1k.png", {0.6F, 0.6F, 0.6F, 1});
        writePlain(folder / "textures/rusty_metal_nor_dx_1k.png", {0.4F, 0.2F, 1, 1});
        const std::vector<MapSet> sets = findMapSets(folder.path());
        QVERIFY(sets.size() == 1 && sets[0].name == "rusty_metal");
        const Fill fill = readMapSet(sets[0]);
        const ChannelValues expected{{Channel::BaseColour, {1, 0, 0}},   {Channel::Opacity, vec3(0.6F)},
                                     {Channel::Roughness, vec3(0.4F)},   {Channel::Metallic, vec3(0.8F)},
                                     {Channel::Normal, {0.4F, 0.8F, 1}}, {Channel::Occlusion, vec3(0.6F)}};
        QCOMPARE(fill.channels.size(), expected.size());
        for (const auto& [channel, value] : expected)
            VERIFY_AT_MOST(difference(fill.channels.at(channel).image->pixel({3, 3}), vec4(value, 1)), 0.002);

        writePlain(folder / "Wood_Color.png", vec4(1));
        writePlain(folder / "Wood_Gloss.png", vec4(1));
        QCOMPARE(findMapSets(folder.path()).size(), 2U);
    }

    void carriesAMaterialToAnotherModel() {
        const ScratchFolder folder;
        Document source = m_cube;
        source.addLayer("left out");
        Layer& paint = source.addLayer("paint");
        paint.pixels[{1, firstUdim, Channel::Metallic}] = tiled(Image::filled({64, 128}, SampleType::Byte, vec4(1)));
        paint.blend = BlendMode::Screen;
        source.addLayer("levels").adjustment = std::make_shared<const Adjustment>(Adjustment{.levels = {.gamma = 2}});
        const LayerId group = groupLayers(source, {2, 3}, "Worn");
        source.layer(group)->mask[{1}] = tiled(Image::filled({128, 64}, SampleType::Byte, {0, 0, 0, 1}));
        // A ball at a corner of the cube, whose side is 1.
        const Transform atCorner{.position = source.model->mesh.bounds().high, .scale = vec3(0.25F)};
        source.layer(3)->maskSettings.generator =
            std::make_shared<const MaskGenerator>(MaskGenerator{.shape = addShape(source, {.transform = atCorner})});
        const Path file = folder / "worn.spolvero-material";
        writeMaterial(source, group, file);

        Document target = PanelScene(PanelScene::cube(1, false), 256).document;
        target.sets[0].udim = true;
        target.sets[0].tiles = {1001, 1002};
        target.addLayer("own");
        addShape(target, {});
        const LayerId added = readMaterial(file, target).addTo(target, topOf(target, 0));
        const std::span<const Layer> layers = layerWithMembers(target, added);
        QVERIFY(layers.size() == 3 && target.layers.size() == 4 && layers[2].name == "Worn");
        QVERIFY(layers[0].blend == BlendMode::Screen && layers[1].adjustment->levels.gamma == 2);
        const Transform ball = findShape(target.shapes, layers[1].maskSettings.generator->shape)->transform;
        VERIFY_AT_MOST(glm::distance(ball.position, vec3(1)) + glm::distance(ball.scale, vec3(0.5F)), 1e-4);
        for (const int udim : {1001, 1002}) {
            const TiledImage& metal = layers[0].pixels.at({0, udim, Channel::Metallic});
            QVERIFY(metal.texel({120, 250}) == vec4(1) && metal.texel({136, 250}) == vec4(0));
            const TiledImage& mask = layers[2].mask.at({0, udim});
            QVERIFY(mask.texel({250, 120}).a == 1 && mask.texel({250, 136}).a == 0);
        }
        QVERIFY_THROWS_EXCEPTION(Error, readMaterial(folder.write("bad.spolvero-material", "no"), target));
    }

    void aMaterialThatShowsOnOneSetShowsOnAnotherModel() {
        const ScratchFolder folder;
        Document source = m_cube;
        source.addLayer("fabric").fill = std::make_shared<const Fill>();
        maskToSet(source, 1, 1);
        writeMaterial(source, 1, folder / "fabric.spolvero-material");
        Document target = PanelScene({{}}, 64).document;
        target.sets[0].name = "unlike any other";
        QVERIFY(readMaterial(folder / "fabric.spolvero-material", target).layers.at(0).mask.empty());
    }
};

QTEST_GUILESS_MAIN(LayerImportTest)
#include "layer_import_test.moc"
