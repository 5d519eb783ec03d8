#include "composite/base_image.h"
#include "image/colour.h"
#include "io/image_file.h"
#include "io/meshes/mesh_builder.h"
#include "io/meshes/obj_writer.h"
#include "io/model_file.h"
#include "io/picture_model.h"
#include "support/lens_samples.h"
#include "support/scratch_folder.h"

#include <QDataStream>
#include <QTest>
#include <random>

using namespace spolvero;
using namespace spolvero::test;

namespace {

const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const std::string quad = "f 1/1 2/2 3/3 4/4\n";

Path sample(const QString& name) {
    return Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "models" / name.toStdString();
}

std::string replaced(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

/// Negative where triangles face away from +z.
std::vector<double> signedAreas(const Mesh& mesh) {
    std::vector<double> areas;
    areas.reserve(mesh.triangles.size());
    for (size_t i = 0; i < mesh.triangles.size(); ++i)
        areas.push_back(glm::cross(mesh.corner(i, 1) - mesh.corner(i, 0), mesh.corner(i, 2) - mesh.corner(i, 0)).z / 2);
    return areas;
}

bool shows(const Document& document, Channel channel, vec3 expected, int udim = firstUdim) {
    const SharedImage image = baseImage(document, {0, udim, channel});
    return glm::distance(image->pixel(image->size() / 2), vec4(expected, 1)) < 0.01F;
}

} // namespace

class ModelFileTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    Notices m_notices;

    Model read(const std::string& content, const char* name = "m.obj") {
        return readModel(m_folder->write(name, content), m_notices);
    }
    void addImage(const char* name, int side = 1, vec4 colour = vec4(1)) {
        m_folder->write(name, encodeImage(Image::filled(ivec2(side), SampleType::Byte, colour), name));
    }
    Document withMtl(const std::string& statements, const std::string& faces = quad) {
        m_folder->write("m.mtl", "newmtl a\n" + statements);
        return newDocument(std::make_shared<const Model>(read("mtllib m.mtl\n" + square + faces)));
    }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        m_notices.clear();
    }

    void everyFormatGivesTheSameQuad_data() {
        QTest::addColumn<QString>("name");
        for (const std::string& extension : readableModelExtensions())
            QTest::newRow(extension.c_str()) << "quad" + QString::fromStdString(extension);
    }
    void everyFormatGivesTheSameQuad() {
        QFETCH(QString, name);
        const Model model = readModel(sample(name), m_notices);
        QCOMPARE(model.mesh.positions.size(), 4U);
        QVERIFY(model.mesh.bounds().low == vec3(0, 0, 3) && model.mesh.bounds().high == vec3(2, 1, 3));
        QCOMPARE(signedAreas(model.mesh), (std::vector{1.0, 1.0}));
        QCOMPARE(model.zIsUp, name.endsWith("dae"));
        QVERIFY(m_notices.empty() && model.materials.size() == 1 &&
                *model.sourceFiles.at(0).content == readFile(sample(name)));
    }

    void followsAGltfMaterial() {
        const Model model = readModel(sample("quad.glb"), m_notices);
        const Material& material = model.materials.at(0);
        QVERIFY(material.name == "paper" && material.twoSided &&
                material.colour == vec4(srgbFromLinear(0.5F), 1, 1, 1));
        QVERIFY(material.textures.at(firstUdim)->pixel({0, 0}) == vec4(1, 0, 0, 1));
        for (int corner = 0; corner < 6; ++corner) {
            const vec3 position = model.mesh.corner(corner / 3, corner % 3);
            const vec2 scaled = vec2(position.x / 2, 1 - position.y) * vec2(2, 3);
            QVERIFY(glm::distance(model.mesh.uvs[corner], vec2(0.25 + scaled.y, 1 - (0.5 - scaled.x))) < 1e-5);
        }
    }

    void followsAGltfSampler_data() {
        QTest::addColumn<int>("wrap");
        QTest::addColumn<int>("column");
        QTest::newRow("repeat") << 10497 << 2;
        QTest::newRow("clamp") << 33071 << 7;
        QTest::newRow("mirror") << 33648 << 5;
    }
    void followsAGltfSampler() {
        QFETCH(int, wrap);
        QFETCH(int, column);
        Image ramp(ivec2(8), SampleType::Byte);
        for (int i = 0; i < 64; ++i)
            ramp.setPixel({i % 8, i / 8}, {static_cast<float>(i % 8) / 7, 0, 0, 1});
        m_folder->write("ramp.png", encodeImage(ramp, "ramp.png"));
        const std::string sampled =
            R"("samplers": [{"wrapS": )" + std::to_string(wrap) + R"(}], "textures": [{"sampler": 0, )";
        std::string text = replaced(readFile(sample("quad.gltf")), R"("textures": [{)", sampled.c_str());
        text = replaced(text, R"("images": [)", R"("images": [{"uri": "ramp.png"}, )");
        text = replaced(text, R"([0.25, 0.5], "rotation": 1.5707963267948966, "scale": [2, 3])",
                        R"([0, 0], "scale": [2, 1])");
        const Model model = read(text, "m.gltf");
        // The quad's x is now the file's u.
        float uPerX = 0;
        for (int corner = 0; corner < 6; ++corner)
            uPerX = std::max(uPerX, model.mesh.uvs[corner].x / 2);
        const Image& texture = *model.materials.at(0).textures.at(firstUdim);
        const int texel = static_cast<int>(glm::fract(1.3F * uPerX) * static_cast<float>(texture.size().x));
        QCOMPARE(std::lround(7 * texture.pixel({texel, 0}).r), column);
        QCOMPARE(m_notices.size(), size_t{wrap != 10497});
    }

    void readsAWholeGltfMaterial() {
        addImage("packed.png", 64, {0.2F, 0.4F, 0.8F, 0.6F});
        addImage("normal.png", 128, {0.8F, 0.5F, 0.9F, 1});
        std::string text = replaced(readFile(sample("quad.gltf")), R"("textures": [{"source": 0}])",
                                    R"("textures": [{"source": 0}, {"source": 1}])");
        text = replaced(text, R"("images": [)", R"("images": [{"uri": "packed.png"}, {"uri": "normal.png"}, )");
        const auto withMaterial = [&](const std::string& material) {
            const std::string both = R"({"name": "unused"}, )" + material + ",";
            return newDocument(
                std::make_shared<const Model>(read(replaced(text, R"({"name": "unused"},)", both.c_str()), "m.gltf")));
        };
        const Document plain = withMaterial("{}");
        QVERIFY(shows(plain, Channel::Roughness, vec3(1)) && shows(plain, Channel::Metallic, vec3(1)));
        QCOMPARE(plain.model->materials[0].maps.size(), 2U);

        const Document full = withMaterial(R"({"alphaMode": "MASK", "alphaCutoff": 0.25, "emissiveFactor": [1, 0, 0],
            "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5], "baseColorTexture": {"index": 0, "texCoord": 1},
                "metallicRoughnessTexture": {"index": 0, "texCoord": 1}, "metallicFactor": 0.5},
            "normalTexture": {"index": 1, "texCoord": 1, "scale": 0},
            "occlusionTexture": {"index": 0, "strength": 0.5}})");
        const Material& material = full.model->materials[0];
        QVERIFY(m_notices.empty() && material.alphaCutoff == 0.25F && full.sets[0].size == ivec2(128));
        QCOMPARE(full.model->mesh.uvSets.at(1).name, "TEXCOORD_1");
        QVERIFY(material.paintedUvs == UvMapping{1} && material.maps.at(Channel::Occlusion).mapping == UvMapping{0});
        QVERIFY(material.maps.at(Channel::Opacity).textures == material.textures);
        QVERIFY(shows(full, Channel::Opacity, vec3(0.3F)) && shows(full, Channel::Roughness, vec3(0.4F)));
        QVERIFY(shows(full, Channel::Metallic, vec3(0.4F)) && shows(full, Channel::Occlusion, vec3(0.6F)));
        QVERIFY(shows(full, Channel::Normal, {0.5F, 0.5F, 1}) && shows(full, Channel::Emissive, {1, 0, 0}));
    }

    void readsAWholeMtlMaterial() {
        const vec3 tilted(0.8F, 0.5F, 0.9F);
        addImage("grey.png", 4, vec4(vec3(0.4F), 1));
        addImage("leaf.png", 4, {1, 1, 1, 0.2F});
        addImage("normal.png", 64, vec4(tilted, 1));
        const Document factors = withMtl("Ns 250\nPm 0.25\nTr 0.25\nKe 2 0 0\n");
        QVERIFY(shows(factors, Channel::Roughness, vec3(0.5F)) && shows(factors, Channel::Metallic, vec3(0.25F)));
        QVERIFY(shows(factors, Channel::Opacity, vec3(0.75F)) && shows(factors, Channel::Emissive, {1, 0, 0}));
        for (const char* opaque :
             {"d 1\nKe 0 0 0", "Tr 1", "Tr 0.5\nd 1", "map_Kd grey.png\nmap_d grey.png", "map_d gone.png"})
            QVERIFY2(withMtl(opaque).model->materials[0].maps.empty(), opaque);

        const Document maps = withMtl("Pr 0.1\nmap_Pr grey.png\nmap_d leaf.png\nmap_Bump normal.png\nmap_Ke grey.png");
        QVERIFY(shows(maps, Channel::Roughness, vec3(0.4F)) && shows(maps, Channel::Opacity, vec3(0.2F)));
        QVERIFY(shows(maps, Channel::Emissive, vec3(0.4F)) && shows(maps, Channel::Normal, tilted));
        QCOMPARE(baseImage(maps, {.channel = Channel::Normal}),
                 maps.model->materials[0].maps.at(Channel::Normal).textures.at(firstUdim));
        const Document bump = withMtl("bump -bm 2 grey.png\nmap_d grey.png");
        QVERIFY(shows(bump, Channel::Height, vec3(0.4F)) && shows(bump, Channel::Opacity, vec3(0.4F)));
        QVERIFY(!bump.model->materials[0].maps.contains(Channel::Normal));

        // The writer turns sRGB into linear light, which data must keep and colour must undo.
        addImage("linear.exr", 4, vec4(vec3(srgbFromLinear(0.2F)), 1));
        const Document floats = withMtl("map_Kd linear.exr\nmap_Pm linear.exr");
        QVERIFY(shows(floats, Channel::Metallic, vec3(0.2F)));
        QVERIFY(shows(floats, Channel::BaseColour, vec3(srgbFromLinear(0.2F))));

        addImage("r.1001.png", 4, {0, 0, 0, 1});
        addImage("r.1002.png", 4);
        const Document tiles =
            withMtl("map_Kd grey.png\nmap_Pr r.<UDIM>.png", quad + "vt 2 0\nvt 2 1\nf 1/2 2/5 3/6\n");
        QVERIFY(shows(tiles, Channel::Roughness, vec3(0)) && shows(tiles, Channel::Roughness, vec3(1), 1002));
        QVERIFY(shows(tiles, Channel::BaseColour, vec3(0.4F), 1002));
    }

    void namesPlyPropertiesThatItLeavesOut() {
        addImage("paper.png");
        read(replaced(readFile(sample("quad.ply")), "property uchar ", "property uchar x"), "m.ply");
        QVERIFY(m_notices.size() == 1 && m_notices[0].ends_with("xred, xgreen, xblue"));
    }

    void objVariantsGiveTheSameMesh() {
        const Mesh clean = read(square + quad).mesh;
        const std::string variants[] = {"\xef\xbb\xbf" + replaced(square + quad, "\n", " \r\n"),
                                        replaced(square + quad, "\n", "\r"),
                                        replaced(square + quad, " ", " \t "),
                                        replaced(square + quad, "\n", " # note\n\n"),
                                        replaced(square, "1", "+1.0E0") + quad,
                                        quad + square,
                                        square + "f -4/-4 -3/-3 \\\r\n -2/-2 -1/-1",
                                        square + "f 1/1/1 2/2/2 3/3/3 4/4/4\nl 1 2\ns off\n",
                                        square + quad + "v 1e9 0 0\nv nan 1.#QNAN 1e999\n",
                                        replaced(square, "vt 1 1", "vt 1 1 0") + quad};
        for (const std::string& variant : variants)
            QVERIFY2(read(variant).mesh == clean, variant.c_str());
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& content, const char* cause) {
            QTest::newRow(cause) << name << QByteArray::fromStdString(content) << cause;
        };
        const Bytes ply = readFile(sample("quad.ply")), gltf = readFile(sample("quad.gltf"));
        row("m.obj", "", "is empty");
        row("m.obj", square, "no faces");
        row("m.obj", square + "f 1 2 9\n", "line 9 refers to number 9");
        row("m.obj", square + quad + "f 1 2", "cut off in line 10");
        row("m.obj", "v 0,5 1,5 0\n", "decimal point");
        row("m.ply", ply.substr(0, ply.size() - 9), "cut off, or a count");
        row("m.ply", replaced(ply, "face 1", "face 99999999999"), "count of 99999999999");
        row("m.ply", replaced(ply, "4 0 1 2 3", "4 0 1 2 4"), "vertex 4");
        row("m.ply", replaced(ply, "green", "gren"), "only some of the properties red, green, blue");
        row("m.ply", replaced(ply, "property list uchar float", "\x1bproperty list uchar float"),
            "line 13 of the header");
        row("m.ply", replaced(ply, "green", "gr\xe9n"), "missing or damaged");
        row("m.ply", replaced(ply, "vertex_ind", "vertx_ind"), "no list named vertex_indices");
        row("m.ply", replaced(ply, "property list uchar float", "proprety list uchar float"),
            "unknown word \"proprety");
        row("m.gltf", replaced(gltf, "KHR_mesh_quantization", "EXT_meshopt_compression"), "EXT_meshopt_compression");
        row("m.glb", readFile(sample("quad.glb")).substr(0, 900), "is cut off");
        row("m.fbx", "nonsense", "cannot be read");
        row("m.max", "nonsense", "must end in");
    }
    void namesWhatIsWrong() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString error = errorFrom([&] { read(content.toStdString(), qPrintable(name)); }).c_str();
        QVERIFY2(error.contains(name + ": ") && error.contains(cause), qPrintable(error));
    }

    void anyUnitsAndAnyScriptRead() {
        const Path texture = pathFromUtf8("纹理 é.png");
        m_folder->write(texture, encodeImage(Image::filled(ivec2(2), SampleType::Byte, vec4(1)), texture));
        // As macOS spells the accent.
        m_folder->write(pathFromUtf8("مادة.mtl"), "newmtl глина\nmap_Kd 纹理 e\u0301.png\n");
        for (const char* unit : {"1e-9", "1e9"}) {
            const Model model = read("mtllib مادة.mtl\no 壺\nusemtl глина\n" + replaced(square, "1", unit) + quad);
            QVERIFY(m_notices.empty() && model.mesh.parts.at(0).name == "壺" && model.materials[0].name == "глина");
            QCOMPARE(model.mesh.bounds().size().x, QByteArray(unit).toFloat());
            QVERIFY(model.mesh.faceNormal(0) == dvec3(0, 0, 1) && model.materials[0].textures.size() == 1);
        }
    }

    void refusesTooManyTrianglesAtOnce() {
        QVERIFY(errorFrom([] {
                    meshes::MeshBuilder().expectTriangles(largestTriangleCount + 1);
                }).ends_with("100 million triangles"));
    }

    void showsAPictureOnACard() {
        m_folder->write("p.png", encodeImage(Image::filled({6, 4}, SampleType::Byte, vec4(0.4F)), "p.png"));
        const Document card = newDocument(std::make_shared<const Model>(readPictureAsModel(*m_folder / "p.png")));
        QVERIFY(card.model->mesh.bounds().size() == vec3(6, 4, 0) && card.sets[0].size == ivec2(6, 4));
        QVERIFY(shows(card, Channel::Opacity, vec3(0.4F)));
    }

    void leavesOutFacesThatAreNotNumbers() {
        QCOMPARE(read(square + "v nan 0 0\nf 1 2 5\n" + quad).mesh.triangles.size(), 2U);
        QCOMPARE(m_notices.size(), 1U);
    }

    void readsBinaryPlyWithSeveralTextures() {
        addImage("a.png", 1);
        addImage("b c.png", 2);
        for (const bool isBig : {false, true}) {
            QByteArray body;
            QDataStream out(&body, QIODevice::WriteOnly);
            out.setByteOrder(isBig ? QDataStream::BigEndian : QDataStream::LittleEndian);
            for (const dvec2 point : {dvec2(0, 0), dvec2(1, 0), dvec2(0, 1)})
                out << point.x << 5400000.123 + point.y << 0.0 << qint16(7);
            out.setFloatingPointPrecision(QDataStream::SinglePrecision);
            for (const int texture : {1, 0})
                out << quint8(3) << 0 << 1 << 2 << quint8(6) << float(texture) << 0.F << 1.F << 0.F << 0.F << 1.F
                    << texture;
            const Model model = read(std::string("ply\r\nformat binary_") + (isBig ? "big" : "little") +
                                         "_endian 1.0\r\n"
                                         "comment TextureFile a.png\r\ncomment TextureFile b c.png\r\nelement vertex "
                                         "3\nproperty double x\nproperty double y\n"
                                         "property float64 z\nproperty short quality\nelement face 2\nproperty list "
                                         "uchar int vertex_indices\n"
                                         "property list uchar float texcoord\nproperty int texnumber\nend_header\r\n" +
                                         body.toStdString(),
                                     "m.ply");
            QVERIFY(std::abs(model.mesh.origin.y + model.mesh.positions[0].y - 5400000.123) < 1e-6);
            QVERIFY(model.mesh.uvs[0] == vec2(1, 0) && model.mesh.uvs[3] == vec2(0, 0));
            QCOMPARE(model.materials.at(model.mesh.parts.at(0).material).textures.at(firstUdim)->size(), ivec2(2));
        }
        QVERIFY(readModel(sample("quad.ply"), m_notices).mesh.colours.at(3) == vec4(1, 0, 0.2F, 1));
    }

    void findsTexturesAsOtherMachinesNameThem() {
        addImage("Textures/My Wall.png");
        const std::string text = "mtllib My Lib.mtl\nusemtl a b\n" + square + quad;
        for (const std::string name : {"textures\\my wall.PNG", "C:\\Users\\x\\Textures\\My Wall.png", "My Wall.png",
                                       "-clamp on -s 2 2 \"Textures/My Wall.png\""}) {
            m_folder->write("my lib.mtl", "newmtl a b\r\n\tKd 0 0 0\r\n\tmap_Kd " + name + "\r\n");
            const Model model = read(text);
            QVERIFY2(m_notices.empty() && model.materials.at(0).colour == vec4(1), name.c_str());
            QCOMPARE(model.sourceFiles.at(2).name, "Textures/My Wall.png");
            QCOMPARE(model.mesh.uvs[2], vec2(name[0] == '-' ? 2 : 1));
        }
    }

    void missingFilesAreOnlyNotices() {
        m_folder->write("bad.png", "nonsense");
        m_folder->write("private.txt", "secret");
        m_folder->write("lib.mtl", "newmtl a\nmap_Kd gone.png\nbump private.txt\nnewmtl b\nmap_Kd bad.png\n");
        const Model model = read("mtllib lib.mtl\nmtllib absent.mtl\n" + square + "usemtl a\n" + quad + "usemtl b\n" +
                                 quad + "usemtl a\n" + quad);
        QCOMPARE(m_notices.size(), 4U);
        QCOMPARE(model.sourceFiles.size(), 3U);
        QVERIFY(model.mesh.parts.size() == 2 && model.mesh.parts[0].triangleCount == 4);
    }

    void tellsUdimTilesFromOtherNumbers() {
        for (const char* name : {"t.1001.png", "t.1002.png", "wood_1024.png"})
            addImage(name);
        const std::string twoTiles = "mtllib m.mtl\n" + square + quad + "vt 2 0\nvt 2 1\nf 1/2 2/5 3/6\n";
        for (const auto& [name, count] : {std::pair("t.<UDIM>.png", 2U), {"t.1001.png", 2U}, {"wood_1024.png", 1U}}) {
            m_folder->write("m.mtl", std::string("newmtl a\nmap_Kd ") + name);
            const Material material = read(twoTiles).materials.at(0);
            QVERIFY2(material.textures.size() == count && material.texturesAreUdim == (count > 1), name);
        }
    }

    void splitsConcavePolygonsAndWritesThemWhole() {
        std::mt19937 random(2);
        for (int corners = 4; corners < 40; ++corners) {
            std::string text, face = "f";
            for (int i = 0; i < corners; ++i) {
                const double angle = 360 * degree * i / corners, radius = 1 + random() % 9;
                text +=
                    QString("v %1 %2 0\n").arg(radius * std::cos(angle)).arg(radius * std::sin(angle)).toStdString();
                face += ' ' + std::to_string(i + 1);
            }
            const auto model = std::make_shared<const Model>(read(text + face));
            QCOMPARE(std::ranges::count_if(signedAreas(model->mesh), [](double area) { return area > 0; }),
                     corners - 2);
            const Bytes written = encodeObj(newDocument(model), "m.mtl");
            const std::string ring = written.substr(written.find("\nf") + 2, face.size() - 1);
            QVERIFY2((ring + ring).contains(face.substr(1)), written.c_str());
        }
    }

    void writesWhatItRead() {
        const std::string text =
            "v 500000.125 5400000.5 10\nv 500001.125 5400000.5 10\nv 500001.125 5400001.5 10\nv 500000.125 5400001.5 "
            "10\n"
            "vt 0.1 0.1\nvt 0.9 0.1\nvt 0.9 0.9\nvt 0.1 0.9\nvt 1.1 0.1\nvt 1.9 0.1\nvt 1.9 0.9\nvn 0 0.6 0.8\n"
            "usemtl my #1\nf 1/1/1 2/2/1 3/3/1 4/4/1\nf 1/5/1 2/6/1 3/7/1\nusemtl bare\nf 1//1 2//1 4//1\n";
        const Document document = newDocument(std::make_shared<const Model>(read(text)));
        addImage("-a.1001.png", 1);
        addImage("-a.1002.png", 2);
        m_folder->write("out.mtl", encodeMtl(document, {{{0, 1001}, "-a.1001.png"}, {{0, 1002}, "-a.1002.png"}}));
        const Model again = read(encodeObj(document, "out.mtl"));
        Mesh expected = document.model->mesh;
        expected.parts = again.mesh.parts;
        QVERIFY(again.mesh == expected && m_notices.empty());
        QCOMPARE(again.materials.at(1).name, "my__1.1002");
        QCOMPARE(again.materials[1].textures.at(firstUdim)->size(), ivec2(2));
        QVERIFY(!again.mesh.parts.at(2).hasUvs);

        const auto cut = std::make_shared<Model>(*document.model);
        cut->mesh.uvs[0] += 0.01F;
        QCOMPARE(read(encodeObj(newDocument(cut), "out.mtl")).mesh.uvs, cut->mesh.uvs);
    }
};

QTEST_GUILESS_MAIN(ModelFileTest)
#include "model_file_test.moc"
