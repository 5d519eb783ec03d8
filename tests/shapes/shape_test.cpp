#include "camera/ray.h"
#include "composite/flatten.h"
#include "document/fill.h"
#include "document/photo_set.h"
#include "gpu/headless_context.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "shapes/shape_field.h"
#include "shapes/shape_pass.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

Q_DECLARE_METATYPE(Shape)
Q_DECLARE_METATYPE(Camera)

namespace {

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;

/// What a ShapePass draws of a document's shapes.
class Marched {
public:
    Marched(const Document& document, const Camera& camera, const std::optional<dvec4>& section = {}) {
        Gpu gpu;
        const GpuMesh mesh(document);
        Projector projector;
        projector.aim(gpu, mesh, m_frustum = Frustum(camera, std::numbers::pi));
        ShapePass pass;
        pass.drawLooks(gpu, document, mesh, projector, section);
        area = pass.area();
        const Rectangle all{ivec2(0), m_frustum.faces().size};
        for (int face = 0; face < faceCount() && !pass.empty(); ++face) {
            Face& read = m_faces.emplace_back(all.size);
            const Framebuffer framebuffer({&pass.depths(), &pass.normals(), &pass.colours()}, 0, face);
            framebuffer.read(all, read.depths.data());
            framebuffer.read(all, read.normals.row(0), 0, 1);
            framebuffer.read(all, read.colours.row(0), 0, 2);
        }
    }

    struct Pixel {
        CameraRay ray; ///< A step of 1 is 1 deeper.
        std::optional<dvec3> point;
        dvec3 normal;
        vec3 colour;
    };

    std::vector<Pixel> pixels() const {
        std::vector<Pixel> all;
        const ProjectorFaces& faces = m_frustum.faces();
        const Camera& camera = m_frustum.camera();
        for (size_t face = 0; face < m_faces.size(); ++face) {
            for (int i = 0; i < faces.size.x * faces.size.y; ++i) {
                const ivec2 at(i % faces.size.x, i / faces.size.x);
                const dvec2 plane = faces.corner + (dvec2(at) + 0.5) / faces.scale;
                const CameraRay ray =
                    camera.lens->isOrthographic()
                        ? CameraRay{camera.pose.toWorld({plane, 0}), camera.pose.forward()}
                        : CameraRay{camera.pose.position, dvec3(plane, 1) * m_frustum.faceFromWorld(face)};
                const double depth = m_faces[face].depths[i].x;
                all.push_back({ray, depth < 1e29 ? std::optional(ray.origin + depth * ray.direction) : std::nullopt,
                               2.0 * dvec3(m_faces[face].normals.pixel(at)) - 1.0, m_faces[face].colours.pixel(at)});
            }
        }
        return all;
    }

    /// Of a camera that looks along -z.
    Pixel nearest(dvec2 place) const {
        return std::ranges::min(pixels(), {},
                                [&](const Pixel& pixel) { return glm::distance(dvec2(pixel.ray.origin), place); });
    }

    Box2 area;

private:
    struct Face {
        explicit Face(ivec2 size)
            : depths(static_cast<size_t>(size.x) * size.y), normals(size, SampleType::Short),
              colours(size, SampleType::Byte) {}
        std::vector<vec2> depths;
        Image normals;
        Image colours;
    };

    int faceCount() const { return static_cast<int>(m_frustum.faces().faceFromCamera.size()); }

    Frustum m_frustum;
    std::vector<Face> m_faces;
};

/// Its pixels' centres lie on multiples of 0.05, from -2 to 2.
Camera fromAbove() {
    return {Pose::lookingAt({0, 0, 5}, dvec3(0), {0, 1, 0}), orthographicLens(ivec2(81), dvec2(20), dvec2(40.5))};
}

Document with(const std::vector<Shape>& shapes, Document document = PanelScene({{}}, 64).document) {
    for (const Shape& shape : shapes)
        addShape(document, shape);
    return document;
}

ShapeElement ball(Combination combination, vec3 centre, float radius, float blend = 0) {
    return {.combination = combination, .transform = {.position = centre, .scale = vec3(radius)}, .blend = blend};
}

} // namespace

class ShapeTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void sphereHasItsDepthAndNormals_data() {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<Camera>("camera");
        const Camera pinhole = pinholeAt({1, 2, 6}, dvec3(0), {96, 80}, 110);
        const Transform moved{{0.5F, -0.3F, 1}, {0.3F, 0.5F, 1}, {1.2F, 0.6F, 0.9F}};
        QTest::newRow("plain") << Shape() << pinhole;
        QTest::newRow("moved and stretched")
            << Shape{.transform = moved, .boundKind = BoundKind::Sphere, .bound = vec3(1.2F)} << pinhole;
        QTest::newRow("orthographic") << Shape{.transform = moved} << fromAbove();
        QTest::newRow("camera in the bound") << Shape{.transform = moved, .bound = vec3(30)} << pinhole;
        QTest::newRow("camera in the solid")
            << Shape{.transform = {.scale = {9, 8, 10}}, .bound = vec3(1.1F)} << pinhole;
        QTest::newRow("cube of faces") << Shape{.transform = moved}
                                       << Camera{Pose::lookingAt({2, 0, 2}, dvec3(0, 0, 2), {0, 1, 0}),
                                                 equidistantLens(ivec2(96), dvec2(24), dvec2(48))};
    }

    void sphereHasItsDepthAndNormals() {
        QFETCH(Shape, shape);
        QFETCH(Camera, camera);
        const glm::dmat3 localFromMesh = shape.transform.localFromOuter();
        int hits = 0;
        for (const auto& [ray, point, normal, colour] : Marched(with({shape}), camera).pixels()) {
            const dvec3 origin = localFromMesh * (ray.origin - dvec3(shape.transform.position));
            const dvec3 way = glm::normalize(localFromMesh * ray.direction);
            const double ahead = -glm::dot(origin, way);
            const double passing = glm::length(origin + ahead * way);
            const bool inside = glm::length(origin) < 1;
            if (passing > 1.02 || (ahead < 0 && !inside)) {
                QVERIFY(!point);
            } else if (passing < 0.9) {
                const dvec3 expected = origin + (ahead + (inside ? 1 : -1) * std::sqrt(1 - passing * passing)) * way;
                QVERIFY(point);
                VERIFY_AT_MOST(
                    glm::distance(localFromMesh * (point.value_or(dvec3(0)) - dvec3(shape.transform.position)),
                                  expected),
                    0.008);
                VERIFY_AT_MOST(glm::distance(normal, glm::normalize(expected * localFromMesh) * (inside ? -1.0 : 1.0)),
                               0.02);
                ++hits;
            }
        }
        VERIFY_AT_LEAST(hits, 200);
    }

    void solidsReachTheirHeights_data() {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("height"); // -9 where the ray meets nothing
        const auto lying = [](Primitive primitive) {
            return Shape{.elements = {{primitive, {}, {.angles = {quarterTurn, 0, 0}}}}, .bound = vec3(2)};
        };
        const auto joined = [](const ShapeElement& second) {
            return Shape{.elements = {{}, second}, .bound = vec3(2)};
        };
        using enum Combination;
        QTest::newRow("box") << lying(Primitive::Box) << 0.9 << 1.0;
        QTest::newRow("rounded box") << lying(Primitive::RoundedBox) << 0.85 << 0.7 + std::sqrt(0.09 - 0.0225);
        QTest::newRow("torus") << lying(Primitive::Torus) << 0.7 << 0.3;
        QTest::newRow("torus's hole") << lying(Primitive::Torus) << 0.3 << -9.0;
        QTest::newRow("cylinder") << lying(Primitive::Cylinder) << 0.9 << 1.0;
        QTest::newRow("beside the cylinder") << lying(Primitive::Cylinder) << 1.1 << -9.0;
        QTest::newRow("plane") << lying(Primitive::Plane) << 1.9 << 0.0;
        QTest::newRow("union") << joined(ball(Union, {0, 0, 1}, 0.5F)) << 0.0 << 1.5;
        QTest::newRow("subtraction") << joined(ball(Subtraction, {0, 0, 1}, 0.5F)) << 0.0 << 0.5;
        QTest::newRow("intersection") << joined(ball(Intersection, {0, 0, -1}, 1.2F)) << 0.0 << 0.2;
        QTest::newRow("smooth blend") << joined(ball(Union, vec3(0), 1, 0.8F)) << 0.0 << 1.2;
        QTest::newRow("morph") << joined(ball(Morph, vec3(0), 0.4F)) << 0.0 << 0.7;
        const Shape row{.elements = {ball(Union, vec3(0), 0.3F)}, .spacing = {0.8F, 0, 0}, .bound = vec3(2)};
        QTest::newRow("copy") << row << 1.6 << 0.3;
        QTest::newRow("between copies") << row << 1.2 << -9.0;
        Shape own = lying(Primitive::Function);
        own.function = "float shape(vec3 p) { return (abs(p.x) + abs(p.y) + abs(p.z) - 1.0) * 0.577; }";
        QTest::newRow("function") << own << 0.4 << 0.6;
        own.function = "float shape(vec3 p) { return 0.01; }";
        own.bound = {2, 2, 4};
        own.transform.scale = vec3(1000);
        QTest::newRow("function that never arrives") << own << 0.0 << -9.0;
        own.function = "nonsense";
        QTest::newRow("broken function") << own << 0.0 << -9.0;
    }

    void solidsReachTheirHeights() {
        QFETCH(Shape, shape);
        QFETCH(double, x);
        QFETCH(double, height);
        const std::optional<dvec3> point = Marched(with({shape}), fromAbove()).nearest({x, 0}).point;
        VERIFY_AT_MOST(std::abs(point.value_or(dvec3(-9)).z - height), 0.006);
    }

    void boundAndSectionCutWithTheirOwnNormals() {
        const Marched::Pixel bounded = Marched(with({{.bound = {1, 1, 0.5F}}}), fromAbove()).nearest({0.5, 0});
        VERIFY_AT_MOST(glm::distance(bounded.point.value_or(dvec3(0)), dvec3(0.5, 0, 0.5)), 1e-4);
        VERIFY_AT_MOST(glm::distance(bounded.normal, dvec3(0, 0, 1)), 1e-3);
        const Marched::Pixel cut = Marched(with({{}}), fromAbove(), dvec4(-0.6, 0, -0.8, 0)).nearest({0.4, 0});
        VERIFY_AT_MOST(glm::distance(cut.point.value_or(dvec3(0)), dvec3(0.4, 0, -0.3)), 1e-4);
        VERIFY_AT_MOST(glm::distance(cut.normal, dvec3(0.6, 0, 0.8)), 1e-3);
    }

    void scalingStretchesOrWidens() {
        for (const bool stretches : {true, false}) {
            Shape shape{.stretches = stretches};
            shape.setBoundTransform({.scale = vec3(1.5F)});
            const Marched marched(with({shape}), fromAbove());
            VERIFY_AT_MOST(std::abs(marched.nearest({0, 0}).point.value_or(dvec3(0)).z - (stretches ? 1.5 : 1)), 1e-3);
            // Rays are marched only over the bound.
            VERIFY_AT_MOST(glm::distance(marched.area.size(), vec2(60)), 3);
        }
        QVERIFY(Marched(with({{.transform = {.position = {0, 0, 8}}}, {.visible = false}}), fromAbove()).area.empty());
    }

    void nearerShapeShows() {
        const Marched marched(with({{.transform = {.position = {-0.5F, 0, 0}}, .colour = {1, 0, 0}},
                                    {.transform = {.position = {0.5F, 0, 0}}, .colour = {0, 0, 1}}}),
                              fromAbove());
        QCOMPARE(marched.nearest({-0.1, 0}).colour, vec3(1, 0, 0));
        QCOMPARE(marched.nearest({0.1, 0}).colour, vec3(0, 0, 1));
    }

    void standInShowsAPatternOrAPhoto() {
        Document document = with({{.previewedLayer = 1}});
        Fill fill{.mapping = {.kind = MappingKind::Planar}, .pattern = {.source = PatternSource::LinearGradient}};
        fill.channels[Channel::BaseColour].value = vec3(0);
        fill.patternValues[Channel::BaseColour] = vec3(1);
        document.addLayer("ramp").fill = std::make_shared<const Fill>(fill);
        VERIFY_AT_MOST(std::abs(Marched(document, fromAbove()).nearest({0.2, 0.5}).colour.g - 0.75), 0.01);

        const ScratchFolder folder;
        writeImage(drawn(ivec2(64), [](dvec2 at) { return vec4(at / 64.0, 0, 1); }), folder / "photo.png");
        const Camera camera = pinholeAt({2, 0, 4}, dvec3(0), ivec2(64), 80);
        const Document before = document;
        document.layers[0].fill = nullptr;
        document.layers[0].photos.emplace().photos.push_back(
            {.file = {toUtf8(folder / "photo.png")}, .camera = camera});
        QVERIFY(!shapesLookAlike(before, document));
        const Marched::Pixel pixel = Marched(document, fromAbove()).nearest({0.2, 0.5});
        const dvec2 inPhoto = camera.lens->project(camera.pose.toCamera(pixel.point.value_or(dvec3(0))));
        VERIFY_AT_MOST(glm::distance(dvec3(pixel.colour), dvec3(inPhoto / 64.0, 0)), 0.015);
    }

    void shapeMasksALayerSoftly() {
        const PanelScene scene({{}}, 300);
        for (const bool outside : {false, true}) {
            Document document = with(
                {{.visible = false, .transform = {.position = {-0.3F, 0.3F, 0}, .scale = vec3(0.3F)}}}, scene.document);
            Layer& layer = document.addLayer("white");
            layer.fill = std::make_shared<const Fill>(Fill{{{Channel::BaseColour, {}}}});
            layer.maskSettings.generator =
                std::make_shared<const MaskGenerator>(MaskGenerator{.shape = 1, .softness = 0.4F, .outside = outside});
            const Image image = Flattener(document).image({}, SampleType::Float);
            for (const auto& [panel, texel, point] : scene.texels()) {
                const double away = glm::smoothstep(0.6, 1.4, glm::distance(point, dvec3(-0.3, 0.3, 0)) / 0.3);
                VERIFY_AT_MOST(std::abs(image.pixel(texel).r - (outside ? away : 1 - away)), 1e-3);
            }
        }
    }

    void blockerLeavesItsTexelsUnpainted() {
        const PanelScene scene({{}}, 128);
        const Shape post{.visible = false, .transform = {.position = {0, 0, 1}, .scale = vec3(0.3F)}};
        const Shape behind{.transform = {.position = {0, 0, -2}}};
        const Document document = with({post, behind}, scene.document);
        Album album;
        const auto add = [&](dvec3 position, vec4 colour) -> Photo& {
            return album.add(pinholeAt(position, dvec3(0), ivec2(200), 250),
                             Image::filled(ivec2(200), SampleType::Byte, colour));
        };
        add({0, 0, 4}, {1, 0, 0, 1}).blockers = {1, 2};
        const double shadow = 4 * std::tan(std::asin(0.1));
        const CanvasImages alone = album.bake(document).pixels;
        for (const auto& [panel, texel, point] : scene.texels()) {
            if (std::abs(glm::length(point) - shadow) > 0.03 && glm::length(point) < 0.9)
                QCOMPARE(texelOf(alone, texel).a, glm::length(point) < shadow ? 0.0F : 1.0F);
        }

        // A photo that it does not block takes over, also when the bake starts from an earlier one.
        album.set.blend = {.matchExposure = false, .rejectOutliers = false};
        add({2, 0, 4}, {0, 0, 1, 1});
        const PhotoBake both = album.bake(document);
        // Less the tint by which blending meets the red around it.
        VERIFY_AT_MOST(difference(texelOf(both.pixels, {64, 64}), vec4(0, 0, 1, 1)), 0.1);
        Shape moved = post;
        moved.transform.position.y = 5;
        const Document cleared = with({moved, behind}, scene.document);
        QVERIFY(!blocksAlike(document, cleared, album.set));
        VERIFY_AT_LEAST(texelOf(album.bake(cleared, both.record).pixels, {64, 64}).r, 0.3);
    }

    void errorsComeByLine() {
        QVERIFY(errorsInShapeFunction("float shape(vec3 p) { return length(p) - 1.0; }").empty());
        QCOMPARE(errorsInShapeFunction("float shape(vec3 p) {\n  return lenght(p);\n}").at(0).line, 2);
    }

    void aNameThatOnlyMasksTakeIsAnError() {
        QCOMPARE(errorsInShapeFunction("float shape(vec3 p) { return p.x; }\nconst float softness = 1.0;").at(0).line,
                 2);
    }

    void projectNeedsAnIdForEachShape() {
        const ScratchFolder folder;
        for (const uint32_t second : {0U, 1U}) {
            Document document = PanelScene({{}}, 16).document;
            document.shapes = {std::make_shared<const Shape>(Shape{.id = 1}),
                               std::make_shared<const Shape>(Shape{.id = second})};
            Notices notices;
            writeProject(document, folder / "a.spolvero", notices);
            QVERIFY_THROWS_EXCEPTION(Error, readProject(folder / "a.spolvero"));
        }
    }

    void projectKeepsShapesAndRemovingOneFreesItsUsers() {
        const Shape shape{1,
                          "post",
                          false,
                          {{1, 2, 3}, {0.1F, 0.2F, 0.3F}, {4, 5, 6}},
                          {{Primitive::Torus}, ball(Combination::Morph, vec3(1), 2, 0.5F)},
                          "code",
                          {1, 0, 2},
                          BoundKind::Sphere,
                          {3, 2, 1},
                          false,
                          {0, 0.5F, 1},
                          1,
                          2};
        Document document = with({shape});
        document.addLayer("masked").maskSettings.generator =
            std::make_shared<const MaskGenerator>(MaskGenerator{.shape = 1});
        const ScratchFolder folder;
        Notices notices;
        writeProject(document, folder / "a.spolvero", notices);
        Document read = readProject(folder / "a.spolvero");
        QVERIFY(*read.shapes.at(0) == shape);
        QCOMPARE(read.layers[0].maskSettings.generator->shape, 1U);
        removeShape(read, 1);
        QVERIFY(read.shapes.empty() && !read.layers[0].maskSettings.generator);
    }
};

QTEST_GUILESS_MAIN(ShapeTest)
#include "shape_test.moc"
