#include "composite/flatten.h"
#include "document/adjustment.h"
#include "document/material_maps.h"
#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "image/colour.h"
#include "image/tiling.h"
#include "io/export.h"
#include "io/export/gltf/primitive_data.h"
#include "io/export/gltf/source.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/open_raster.h"
#include "io/open_raster/zip_archive.h"
#include "pipeline/draco_sample.h"
#include "pipeline/gltf_samples.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <numeric>
#include <random>
#include <sys/resource.h>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr float byteStep = 1.01F / 255;
const std::string corners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 0\nv 2 1 0\n";
/// One quad on the left half of the UV square.
const std::string halfObj = corners + "vt 0 0\nvt .5 0\nvt .5 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
const std::string twoTilesObj = corners + "vt .1 .1\nvt .9 .1\nvt .9 .9\nvt .1 .9\nvt 1.1 .1\nvt 1.9 .1\nvt 1.9 .9\n"
                                          "vt 1.1 .9\nf 1/1 2/2 3/3 4/4\nf 2/5 5/6 6/7 3/8\n";

Image noise(int side, SampleType type, uint32_t seed) {
    std::mt19937 random(seed);
    Image image({side, side}, type);
    std::generate_n(image.row(0), image.byteCount(), [&] { return static_cast<uint8_t>(random()); });
    return image;
}

Document opened(const Path& path) {
    Notices notices;
    return newDocument(std::make_shared<const Model>(readModel(path, notices)));
}

Layer& paint(Document& document, Canvas canvas, vec4 colour) {
    Layer& layer = document.addLayer("Paint");
    layer.pixels[canvas] = tiled(Image::filled(document.sets[canvas.set].size, SampleType::Short, colour));
    return layer;
}

/// Roughness 0.2, metallic 0.4, occlusion 0.8, opacity 0.6, and a normal that leans towards +v.
void paintChannels(Document& document) {
    paint(document, {}, {0.5F, 0.25F, 1, 1});
    for (const auto& [channel, value] : ChannelValues{{Channel::Roughness, vec3(0.2F)},
                                                      {Channel::Metallic, vec3(0.4F)},
                                                      {Channel::Occlusion, vec3(0.8F)},
                                                      {Channel::Opacity, vec3(0.6F)},
                                                      {Channel::Normal, {0.5F, 0.8F, 0.9F}},
                                                      {Channel::Emissive, {1, 0, 0}}})
        paint(document, Canvas().in(channel), vec4(value, 1));
}

/// What the model's material shows in the middle of a triangle.
vec4 shownOn(const Model& model, size_t triangle, Channel channel = Channel::BaseColour) {
    const Material& material = model.materials[model.mesh.parts[model.mesh.partOf(triangle)].material];
    const SharedImage own = textureOf(material, channel, firstUdim);
    if (!own)
        return plainValue(material, channel);
    const vec2* uvs = &model.mesh.uvs[3 * triangle];
    const vec2 uv = glm::fract((uvs[0] + uvs[1] + uvs[2]) / 3.0F);
    return textureAsShown(material, channel, own)->pixel(vec2(uv.x, 1 - uv.y) * vec2(own->size()));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Document blank(const std::string& obj = halfObj) {
        Document document = opened(m_folder->write("in/model.obj", obj));
        document.sets[0].size = ivec2(64);
        return document;
    }
    Document cloth() {
        writeImage(noise(32, SampleType::Byte, 1), m_folder->write("in/my colour.png", ""));
        writeImage(noise(16, SampleType::Byte, 2), m_folder->write("in/sheen.png", ""));
        m_folder->write("in/cloth.bin", clothData());
        return opened(m_folder->write("in/cloth.gltf", clothGltf));
    }
    Path out(const std::string& name) const { return *m_folder / pathFromUtf8(name); }
    QString written() const { return QDir(m_folder->path().c_str()).entryList(QDir::Files, QDir::Name).join(' '); }
    Image image(const std::string& name) const { return readImage(out(name), {.isData = true}); }
    int run(const QString& arguments) {
        QProcess program;
        program.setWorkingDirectory(m_folder->path().c_str());
        program.start(qEnvironmentVariable("SPOLVERO_PROGRAM"), QProcess::splitCommand(arguments));
        return program.waitForFinished(300'000) && program.exitStatus() == QProcess::NormalExit ? program.exitCode()
                                                                                                : -1;
    }
    /// Exports both forms of glTF, and has the validator look at them.
    void exportValidGltf(const Document& document) {
        QStringList arguments{qEnvironmentVariable("SPOLVERO_GLTF_VALIDATOR")};
        for (const char* name : {"é b.gltf", "a.glb"}) {
            QCOMPARE(exportDocument(document, out(name)), Notices());
            arguments << QString::fromStdString(toUtf8(out(name)));
        }
        QProcess node;
        node.start("node", arguments);
        QVERIFY(node.waitForFinished(300'000));
        QVERIFY2(node.exitCode() == 0, node.readAllStandardOutput() + node.readAllStandardError());
    }

    HeadlessContext m_context;
    std::unique_ptr<ScratchFolder> m_folder;

private Q_SLOTS:
    void init() { m_folder = std::make_unique<ScratchFolder>(); }

    void presetsPackTheirChannels_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QList<float>>("expected");
        const auto row = [](const char* preset, const char* file, const QList<float>& expected) {
            QTest::addRow("%s %s", preset, file) << preset << file << expected;
        };
        row("", "a.png", {0.5F, 0.25F, 1, 0.6F});
        row("", "a_roughness.tif", {0.2F, 0.2F, 0.2F, 1});
        row("", "a_normal.exr", {0.5F, 0.8F, 0.9F, 1});
        row("", "a.exr", {linearFromSrgb(0.5F), linearFromSrgb(0.25F), 1, 0.6F});
        row("gltf", "a_orm.png", {0.8F, 0.2F, 0.4F, 1});
        row("godot", "a_normal.tga", {0.5F, 0.8F, 0.9F, 1});
        row("unity-urp", "a_MaskMap.tga", {0.4F, 0.8F, 0, 0.8F});
        row("Unity HDRP", "a_MaskMap.png", {0.4F, 0.8F, 1, 0.8F});
        row("unreal", "a_Normal.png", {0.5F, 0.2F, 0.9F, 1});
        row("unreal", "a_ORM.jpg", {0.8F, 0.2F, 0.4F, 1});
        row("in/own.json", "own-x.png", {0.8F, 0.25F, 0.5F, 0.5F});
    }
    void presetsPackTheirChannels() {
        QFETCH(QString, preset);
        QFETCH(QString, file);
        QFETCH(QList<float>, expected);
        Document document = blank();
        paintChannels(document);
        m_folder->write("in/own.json", R"({"names": "own-{map}", "textures": [
            {"name": "x", "r": "1 - roughness", "g": "baseColor.g", "b": "height", "a": 0.5, "bits": 16}]})");
        ExportOptions options;
        options.preset = preset.endsWith(".json") ? toUtf8(out(preset.toStdString())) : preset.toStdString();
        exportDocument(document, out("a" + file.right(4).toStdString()), options);
        VERIFY_AT_MOST(
            difference(image(file.toStdString()).pixel({9, 9}), {expected[0], expected[1], expected[2], expected[3]}),
            file.endsWith("jpg") ? 3 * byteStep : byteStep);
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << "{"
                                << "not valid JSON";
        QTest::newRow("key") << R"({"textures": [{"rbg": "normal"}]})"
                             << "rbg";
        QTest::newRow("channel") << R"({"textures": [{"r": "gloss"}]})"
                                 << "gloss";
        QTest::newRow("component") << R"({"textures": [{"r": "normal"}]})"
                                   << "normal.r";
        QTest::newRow("unused") << R"({"textures": [{"r": "height"}]})"
                                << "in use";
        QTest::newRow("alpha") << R"({"textures": [{"a": "baseColour.r"}]})"
                               << "JPEG";
        QTest::newRow("twice") << R"({"textures": [{"rgb": "baseColour"}, {"rgb": "baseColour"}]})"
                               << "a.jpg";
        QTest::newRow("folder") << R"({"names": "../x", "textures": [{"rgb": "baseColour"}]})"
                                << "\"/\"";
        QTest::newRow("token") << R"({"names": "{nam}", "textures": [{"rgb": "baseColour"}]})"
                               << "braces";
    }
    void namesWhatIsWrong() {
        QFETCH(QString, preset);
        QFETCH(QString, cause);
        ExportOptions options;
        options.preset = toUtf8(m_folder->write("in/own.json", preset.toStdString()));
        try {
            exportDocument(blank(), out("a.jpg"), options);
            QFAIL("It was accepted");
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains(cause), error.what());
        }
        QCOMPARE(written(), "");
    }

    void returnsUntouchedPixels() {
        const Image colour = noise(64, SampleType::Short, 1);
        const Image normals = drawn({32, 32}, [](dvec2 at) { return vec4(at / 32.0, 1, 1); });
        writeImage(colour, m_folder->write("in/c.png", ""));
        writeImage(normals, m_folder->write("in/n.png", ""));
        m_folder->write("in/m.mtl", "newmtl m\nmap_Kd c.png\nnorm n.png\n");
        exportDocument(blank("mtllib m.mtl\nusemtl m\n" + halfObj), out("a.png"), {.padding = 0});
        QCOMPARE(written(), "a.png a_normal.png");
        QVERIFY(image("a.png") == colour && image("a_normal.png") == image("in/n.png"));
    }

    void untouchedColourKeepsItsSizeBesideALargerMap() {
        const Image colour = noise(32, SampleType::Byte, 1);
        writeImage(colour, m_folder->write("in/c.png", ""));
        writeImage(noise(64, SampleType::Byte, 2), m_folder->write("in/r.png", ""));
        m_folder->write("in/m.mtl", "newmtl m\nmap_Kd c.png\nmap_Pr r.png\n");
        Document document = opened(m_folder->write("in/model.obj", "mtllib m.mtl\nusemtl m\n" + halfObj));
        exportDocument(document, out("a.png"), {.padding = 0});
        QVERIFY(image("a.png") == colour);

        Document resized = document;
        resized.sets[0].size = ivec2(48);
        exportDocument(resized, out("a.png"));
        QCOMPARE(image("a.png").size(), ivec2(48));
        paint(document, {}, {1, 0, 0, 1});
        exportDocument(document, out("a.png"));
        QCOMPARE(image("a.png").size(), ivec2(64));
    }

    void objKeepsItsEmission() {
        m_folder->write("in/m.mtl", "newmtl m\nKe 4 1 0\n");
        const Document document = blank("mtllib m.mtl\nusemtl m\n" + halfObj);
        exportDocument(document, out("a.obj"));
        const TextureMap before = document.model->materials[0].maps.at(Channel::Emissive);
        const TextureMap after = opened(out("a.obj")).model->materials[0].maps.at(Channel::Emissive);
        VERIFY_AT_MOST(glm::distance(vec4(after.factor, after.strength), vec4(before.factor, before.strength)), 1e-4);
    }

    void commandLineSparesAnOldMeshAndAnEnvironment() {
        blank();
        m_folder->write("in/new.obj", halfObj);
        writeImage(Image::filled({32, 16}, SampleType::Byte, vec4(1)), m_folder->write("in/sky.png", ""));
        const Bytes sky = readFile(out("in/sky.png"));
        QCOMPARE(run("export in/model.obj --size 32 --out a.spolvero"), 0);
        QCOMPARE(run("export a.spolvero --mesh in/new.obj --out in/model.obj"), 1);
        QCOMPARE(readFile(out("in/model.obj")), halfObj);
        QCOMPARE(run("export a.spolvero --mesh in/new.obj --out a.obj"), 0);
        QCOMPARE(run("render in/model.obj --width 32 --height 32 --environment in/sky.png --out in/sky.png"), 1);
        QCOMPARE(readFile(out("in/sky.png")), sky);
    }

    void resamplesWithoutTheGutter() {
        Document document = blank();
        document.sets[0].background = vec4(0, 1, 0, 1);
        Layer& layer = document.addLayer("Paint");
        layer.pixels[{}] = tiled(drawn({64, 64}, [](dvec2 at) { return vec4(1, 0, 0, at.x < 33); }));
        layer.pixels[Canvas().in(Channel::Normal)] = tiled(
            drawn({64, 64}, [](dvec2 at) { return vec4(static_cast<int>(at.x) % 2 ? 0.9F : 0.1F, 0.5F, 0.8F, 1); }));
        exportDocument(document, out("a.png"), {.padding = 0, .textureSide = 17});
        QCOMPARE(image("a.png").size(), ivec2(17));
        QCOMPARE(image("a.png").pixel({8, 8}), vec4(1, 0, 0, 1));
        QCOMPARE(image("a.png").pixel({16, 8}), vec4(0, 1, 0, 1));
        VERIFY_AT_MOST(std::abs(glm::length(2.0F * vec3(image("a_normal.png").pixel({3, 8})) - 1.0F) - 1), 0.01);
    }

    void commandLineChoosesTilesNamesAndDepth() {
        blank(twoTilesObj);
        const QString start = "export in/model.obj --size 32 ";
        for (const char* wrong : {"--out a.png --tiles 7", "--out a.glb --tiles 1001", "--out a.png --preset unknown",
                                  "--out a.obj --uv-layout", "--out a.png --bits 12"})
            QCOMPARE(run(start + wrong), 2);
        QCOMPARE(run(start + "--out a.png --tiles 1005"), 1);
        QCOMPARE(run(start + "--out a.png --tiles 1002-1004 --preset unreal --bits 16 --names T_{name}_{map}_{udim}"),
                 0);
        QCOMPARE(run(start + "--out b.png --tiles 1001 --uv-layout"), 0);
        QCOMPARE(written(), "T_a_BaseColor_1002.png T_a_ORM_1002.png b.1001.png");
        QCOMPARE(image("T_a_ORM_1002.png").type(), SampleType::Short);
        const Image layout = image("b.1001.png");
        VERIFY_AT_MOST(layout.pixel({3, 16}).r, 0.6);
        QCOMPARE(layout.pixel({0, 16}).a, 0);
        // The quad's diagonal is no edge.
        QCOMPARE(layout.pixel({16, 15}), vec4(1, 1, 1, 64.0F / 255));
    }

    void writesMoreFilesThanMayBeOpen() {
        Document document = blank();
        document.sets[0].udim = true;
        document.sets[0].tiles.resize(200);
        std::iota(document.sets[0].tiles.begin(), document.sets[0].tiles.end(), firstUdim);
        rlimit usual{};
        getrlimit(RLIMIT_NOFILE, &usual);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &usual); });
        const rlimit few{100, usual.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_NOFILE, &few), 0);
        exportDocument(document, out("a.png"), {.uvLayout = true});
        QCOMPARE(written().split(' ').size(), 200);
    }

    void tilesMatchAWholeExport() {
        blank(twoTilesObj);
        m_folder->write("in/cameras/cameras.txt", "1 PINHOLE 100 100 160 160 50 50\n");
        m_folder->write("in/cameras/images.txt", "1 0 1 0 0 -1 0.5 4 1 a.png\n\n2 0 1 0 0 -0.1 0.5 4 1 b.png\n\n");
        for (const auto& [name, gain] : {std::pair("in/a.png", 0.01), std::pair("in/b.png", 0.007)})
            writeImage(drawn({100, 100}, [gain = gain](dvec2 at) { return vec4(at * gain, 0.5, 1); }), out(name));
        const QString start = "project --mesh in/model.obj --cameras in/cameras --photos in --size 32 ";
        QCOMPARE(run(start + "--out a.png"), 0);
        QCOMPARE(run(start + "--out b.png --tiles 1002"), 0);
        QCOMPARE(written(), "a.1001.png a.1002.png b.1002.png");
        QVERIFY(image("a.1002.png") == image("b.1002.png"));
    }

    void modelsComeBackWithAllChannels() {
        Document document = blank();
        paintChannels(document);
        exportValidGltf(document);
        exportDocument(document, out("c.obj"));
        const Model own = *document.model;
        for (const char* name : {"é b.gltf", "a.glb", "c.obj"}) {
            const Document again = opened(out(name));
            QCOMPARE(again.model->mesh.uvs, own.mesh.uvs);
            for (const Layer& layer : document.layers) {
                const auto& [canvas, pixels] = *layer.pixels.begin();
                if (canvas.channel != Channel::Occlusion || std::string(name) != "c.obj")
                    VERIFY_AT_MOST(
                        glm::distance(vec3(shownOn(*again.model, 0, canvas.channel)), vec3(pixels.texel({9, 9}))),
                        0.01);
            }
        }
    }

    void tilesBecomeMaterials() {
        Document document = blank(twoTilesObj);
        // The second round patches a glTF whose one primitive spans both tiles.
        for (int round = 0; round < 2; ++round) {
            Document painted = document;
            paint(painted, {0, 1002}, {1, 0, 0, 1});
            exportValidGltf(painted);
            const Document again = opened(out("a.glb"));
            QCOMPARE(again.sets.size(), 2U);
            VERIFY_AT_MOST(difference(shownOn(*again.model, 0), vec4(vec3(0.8F), 1)), byteStep);
            QCOMPARE(shownOn(*again.model, 3), vec4(1, 0, 0, 1));

            document.sets[0] = {.name = "m", .size = ivec2(64)};
            exportDocument(document, out("whole.glb"), {}, {}, true);
            document = newDocument(opened(out("whole.glb")).model, {.udim = true});
        }
    }

    void gltfKeepsAllButWhatWasPainted() {
        Document document = cloth();
        const QJsonObject before = gltf::Source(*document.model).file().json();
        exportDocument(document, out("same.gltf"));
        QCOMPARE(readFile(out("same_my_colour.png")), readFile(out("in/my colour.png")));

        paint(document, {}, {1, 0, 0, 1});
        exportValidGltf(document);
        for (const char* name : {"é b.gltf", "a.glb"}) {
            const Document again = opened(out(name));
            const QJsonObject after = gltf::Source(*again.model).file().json();
            for (const char* key :
                 {"nodes", "meshes", "skins", "accessors", "extensions", "extensionsUsed", "textures"})
                QCOMPARE(after[key], before[key]);
            QCOMPARE(after["images"].toArray().size(), 2);
            QCOMPARE(after["materials"][1], before["materials"][1]);
            QCOMPARE(after["materials"][0]["extensions"], before["materials"][0]["extensions"]);
            QCOMPARE(shownOn(*again.model, 0), vec4(1, 0, 0, 1));
            QCOMPARE(shownOn(*again.model, 0, Channel::Roughness).r, 0.25F);
            for (size_t corner = 0; corner < 6; ++corner)
                VERIFY_AT_MOST(glm::distance(again.model->mesh.uvs[corner], document.model->mesh.uvs[corner]), 1e-6);
        }
    }

    void gltfTakesNewUvs() {
        for (const Document& source : {cloth(), opened(m_folder->write("in/three.gltf", instancedGltf()))}) {
            const Document document = withNewUvs(source, allParts(source), {.textureSide = 64});
            exportValidGltf(document);
            const Document again = opened(out("a.glb"));
            const Mesh &mesh = again.model->mesh, &own = document.model->mesh;
            QCOMPARE(mesh.triangles.size(), own.triangles.size());
            for (size_t i = 0; i < own.triangles.size(); ++i) {
                for (int k = 0; k < 3; ++k) {
                    QCOMPARE(mesh.corner(i, k), own.corner(i, k));
                    VERIFY_AT_MOST(glm::distance(mesh.uvs[3 * i + k], own.uvs[3 * i + k]), 1e-6);
                }
            }
            QVERIFY(mesh.colours.empty());
            const gltf::Source old(*source.model), patched(*again.model);
            for (const char* key : {"skins", "animations", "scenes", "extensions"})
                QCOMPARE(patched.file().json()[key], old.file().json()[key]);
            for (const gltf::PlacedPrimitive& placed : patched.placed()) {
                const gltf::PrimitiveData data = gltf::readPrimitive(patched.file(), patched.primitive(placed));
                if (data.targets.empty())
                    QCOMPARE(data.attributes.at("WEIGHTS_0").point(3), dvec3(1, 0, 0));
                else
                    QCOMPARE(data.targets[0].at("POSITION").bytes, data.attributes.at("POSITION").bytes);
            }
        }
    }

    void dracoComesInAndTakesNewUvs() {
        const Document source = opened(m_folder->write("in/packed.gltf", dracoSquareGltf()));
        const Document document = withNewUvs(source, allParts(source), {.textureSide = 64});
        exportValidGltf(document);
        for (const Document& each : {source, opened(out("a.glb"))}) {
            const Mesh& mesh = each.model->mesh;
            QCOMPARE(mesh.triangles.size(), 2U);
            QCOMPARE(mesh.areaVector(0), mesh.areaVector(1));
            QCOMPARE(glm::normalize(mesh.areaVector(0)), dvec3(0, 0, 1));
            QCOMPARE(mesh.bounds().size(), vec3(2, 1, 0));
        }
    }

    void openRasterModesHaveOtherNames() {
        const Bytes file = open_raster::zipped(
            {{"stack.xml",
              R"(<image w="4" h="4"><stack><layer src="a.png" composite-op="svg:exclusion"/></stack></image>)"},
             {"a.png", encodeImage(noise(4, SampleType::Byte, 1), "a.png")}});
        Notices notices;
        QVERIFY(decodeOpenRaster(file, {}, {4, 4}, notices).front().blend == BlendMode::Exclusion);
        QCOMPARE(notices, Notices());
    }

    void layersComeBackFromOpenRaster() {
        Document document = blank();
        document.sets[0].size = {160, 96};
        const TiledImage corner =
            tiled(drawn({160, 96}, [](dvec2 at) { return vec4(at / 160.0, 1, at.x > 70 && at.y > 70); }));
        paint(document, {}, {1, 0, 0, 0.5F}).name = "<b> & \"é\"";
        paint(document, {}, {0, 0, 1, 1}).visible = false;
        Layer& inner = document.addLayer("Inner");
        inner.pixels[{}] = corner;
        inner.blend = BlendMode::Multiply;
        inner.group = 5;
        Layer& masked = paint(document, {}, {0, 1, 0, 1});
        masked.mask[{}] = corner;
        masked.group = 5;
        Layer& group = document.addLayer("Group");
        group.isGroup = true;
        group.opacity = 0.5F;
        group.blend = BlendMode::PassThrough;
        document.addLayer("Levels").adjustment = std::make_shared<const Adjustment>(Adjustment{.levels = {.gamma = 2}});
        document.layers.back().opacity = 0.5F;

        for (int round = 0; round < 2; ++round, document.layers.pop_back()) {
            exportDocument(document, out("a.ora"), {.sampleType = SampleType::Short});
            const Bytes file = readFile(out("a.ora"));
            QCOMPARE(file.substr(30, 24), "mimetypeimage/openraster");
            Notices notices;
            Document again = document;
            again.layers = decodeOpenRaster(file, {}, {160, 96}, notices);
            QCOMPARE(again.layers.size(), document.layers.size() + 2);
            QCOMPARE(again.layers[1].name, document.layers[0].name);
            const Image expected = Flattener(document).image({}, SampleType::Short, 0);
            const Image found = Flattener(again).image({}, SampleType::Short, 0);
            for (const ivec2 at : {ivec2(9, 9), ivec2(75, 75), ivec2(70, 95), ivec2(79, 60)})
                VERIFY_AT_MOST(difference(found.pixel(at), expected.pixel(at)), 0.001);
        }
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
