#include "composite/flatten.h"
#include "gpu/headless_context.h"
#include "paint/brush.h"
#include "support/checks.h"
#include "support/lit_scene.h"

#include <QTest>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr double pi = std::numbers::pi;

/// The BRDF of the glTF specification's appendix B, times pi and the cosine of incidence.
dvec3 gltfResponse(dvec3 colour, double roughness, double metallic, dvec3 normal, dvec3 toEye, dvec3 toLight) {
    const dvec3 half = glm::normalize(toEye + toLight);
    const double squared = std::pow(roughness, 4);
    const double distribution = squared / (pi * std::pow(std::pow(glm::dot(normal, half), 2) * (squared - 1) + 1, 2));
    const auto masking = [&](dvec3 way) {
        const double cosine = glm::dot(normal, way);
        return 1 / (cosine + std::sqrt(squared + (1 - squared) * cosine * cosine));
    };
    const double specular = distribution * masking(toEye) * masking(toLight);
    const double grazing = std::pow(1 - glm::dot(toEye, half), 5);
    const dvec3 dielectric = glm::mix(colour / pi, dvec3(specular), 0.04 + 0.96 * grazing);
    const dvec3 metal = specular * (colour + (1.0 - colour) * grazing);
    return glm::mix(dielectric, metal, metallic) * pi * glm::dot(normal, toLight);
}

Light sunFrom(dvec3 toLight, float strength = 0.6F) {
    return {.direction = -glm::normalize(toLight), .strength = strength, .castsShadows = false};
}

void changeModel(Document& document, const std::function<void(Model&)>& change) {
    Model model = *document.model;
    change(model);
    document.model = std::make_shared<const Model>(std::move(model));
}

void setTexture(Document& document, Channel channel, Image image) {
    changeModel(document, [&](Model& model) {
        model.materials[0].maps[channel].textures[firstUdim] = std::make_shared<const Image>(std::move(image));
    });
}

/// Gives each panel a material of its own that only glows, so that what shows through adds up exactly.
void makeGlowing(LitScene& scene, const std::vector<vec4>& colours, std::optional<float> cutoff = {}) {
    changeModel(scene.document, [&](Model& model) {
        model.materials.clear();
        for (const vec4 colour : colours) {
            model.mesh.parts[model.materials.size()].material = model.materials.size();
            Material& material = model.materials.emplace_back();
            material.maps[Channel::Emissive].factor = colour;
            material.maps[Channel::Opacity].factor = vec3(colour.a);
            material.alphaCutoff = cutoff;
        }
    });
    scene.document = newDocument(scene.document.model, {.textureSide = 64});
}

float differenceOf(vec3 a, vec3 b) {
    return difference(vec4(a, 0), vec4(b, 0));
}

} // namespace

class ShadingTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;

private Q_SLOTS:
    void aLightIsReflectedAsGltfSays() {
        LitScene scene({Panel()});
        const dvec3 toLight = glm::normalize(dvec3(0.6, 0.3, 1));
        scene.lighting.lights = {sunFrom(toLight)};
        const vec3 colour(0.8F, 0.7F, 0.6F);
        for (const vec2 finish : {vec2(1, 0), vec2(0.4F, 0), vec2(0.6F, 1), vec2(0.8F, 0.4F)}) {
            scene.fill({{Channel::BaseColour, colour},
                        {Channel::Roughness, vec3(finish.x)},
                        {Channel::Metallic, vec3(finish.y)}});
            for (const dvec3 point : {dvec3(0), dvec3(0.8, 0.3, 0)}) {
                const dvec3 toEye = glm::normalize(scene.camera.pose.position - point);
                const dvec3 expected =
                    0.6 * gltfResponse(linearFromSrgb(colour), finish.x, finish.y, {0, 0, 1}, toEye, toLight);
                VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(point)), expected), 0.008);
            }
        }
    }

    void aWhiteSurfaceGivesBackAnEvenLightWhateverItsFinish() {
        LitScene scene({{.right = {0.6, 0, 0.8}}});
        scene.lighting.environment = evenEnvironment(0.5F);
        for (const vec2 finish : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0.5F, 1), vec2(1, 1)}) {
            scene.fill({{Channel::Roughness, vec3(finish.x)}, {Channel::Metallic, vec3(finish.y)}});
            VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), vec3(0.5F)), 0.006);
        }
        scene.fill({{Channel::Occlusion, vec3(0.4F)}, {Channel::Emissive, srgbFromLinear(vec3(0.3F, 0.1F, 0))}});
        VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), {0.5F, 0.3F, 0.2F}), 0.006);
        scene.lighting.exposure = -1;
        VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), {0.25F, 0.15F, 0.1F}), 0.004);
    }

    void theDefaultStudioKeepsColoursRecognisableFromEverySide() {
        LitScene scene(PanelScene::cube(0.5, false));
        scene.lighting = {};
        const vec3 colour(0.7F, 0.4F, 0.25F);
        scene.fill({{Channel::BaseColour, colour}});
        for (const dvec3 eye : {dvec3(0, 0, 4), dvec3(0, 0, -4), dvec3(4, 0, 0), dvec3(0.01, -4, 0.01)}) {
            scene.camera = pinholeAt(eye, dvec3(0), {128, 128}, 200);
            VERIFY_AT_MOST(differenceOf(scene.shownAt(eye / 8.0), colour), 0.07);
        }
        scene.camera = pinholeAt({2.5, -2.5, 2.5}, dvec3(0), {128, 128}, 200);
        for (const dvec3 side : {dvec3(0.5, 0, 0), dvec3(0, -0.5, 0), dvec3(0, 0, 0.5)})
            VERIFY_AT_LEAST(scene.shownAt(side).r, 0.6 * colour.r);
    }

    void normalsFollowTheUvs_data() {
        QTest::addColumn<bool>("mirrored");
        QTest::addColumn<bool>("flipped");
        QTest::newRow("plain") << false << false;
        QTest::newRow("mirrored") << true << false;
        QTest::newRow("flipped") << false << true;
    }

    void normalsFollowTheUvs() {
        QFETCH(bool, mirrored);
        QFETCH(bool, flipped);
        const dvec3 alongU(0.6, 0.8, 0);
        const dvec3 alongV = dvec3(-0.8, 0.6, 0) * (flipped ? -1.0 : 1.0);
        LitScene scene({{.right = alongU, .up = alongV}});
        scene.document.parts[0].flipped = flipped;
        changeModel(scene.document, [&](Model& model) {
            for (vec2& uv : model.mesh.uvs)
                uv.x = mirrored ? 1 - uv.x : uv.x;
        });
        const dvec3 bump = glm::normalize(dvec3(0.5, -0.3, 1));
        scene.fill({{Channel::Normal, bump / 2.0 + 0.5}, {Channel::Roughness, vec3(1)}});
        const dvec3 normal = alongU * (mirrored ? -bump.x : bump.x) + alongV * bump.y + dvec3(0, 0, bump.z);
        for (const dvec3 toLight : {dvec3(0.6, 0, 0.8), dvec3(0, -0.6, 0.8)}) {
            scene.lighting.lights = {sunFrom(toLight)};
            const dvec3 expected = 0.6 * gltfResponse(dvec3(1), 1, 0, normal, {0, 0, 1}, toLight);
            VERIFY_AT_MOST(differenceOf(lightOf(scene.shownAt(dvec3(0))), expected), 0.008);
        }
    }

    void heightLooksAsTheNormalsThatExportMakesOfIt() {
        LitScene bumpy({{.right = {1, 0.1, 0}, .up = {0.25, 0.6, 0}}}, 96);
        bumpy.document.heightRange = 0.08F;
        bumpy.lighting.lights = {sunFrom({0.7, 0.5, 1})};
        const Document plain = bumpy.document;
        const Image smooth = bumpy.picture();
        setTexture(bumpy.document, Channel::Height, drawn(ivec2(96), [](dvec2 at) {
                       return vec4(vec3(0.5 + 0.25 * std::sin(at.x / 6) + 0.2 * std::cos(at.y / 8)), 1);
                   }));
        bumpy.fill({{Channel::Normal, glm::normalize(vec3(0.2F, 0.1F, 1)) / 2.0F + 0.5F}});
        const Image ofHeight = bumpy.picture();
        Image exported = Flattener(bumpy.document).normalsWithHeight({}, SampleType::Short);
        bumpy.document = plain;
        setTexture(bumpy.document, Channel::Normal, std::move(exported));
        const Image ofNormals = bumpy.picture();
        float strongest = 0;
        for (int i = 0; i < 70 * 44; ++i) {
            const ivec2 pixel(29 + i % 70, 42 + i / 70);
            VERIFY_AT_MOST(difference(ofHeight.pixel(pixel), ofNormals.pixel(pixel)), 0.02);
            strongest = std::max(strongest, difference(ofHeight.pixel(pixel), smooth.pixel(pixel)));
        }
        VERIFY_AT_LEAST(strongest, 0.1);
    }

    void whatLiesBehindShowsThrough() {
        const std::vector<vec4> colours{{0.8F, 0, 0, 0.25F}, {0, 0.8F, 0, 0.6F}, {0, 0, 0.8F, 1}};
        LitScene scene({{.centre = {0, 0, 1}}, Panel(), {{0.5, 0, -1}, {1, 0, 0}}});
        makeGlowing(scene, colours);
        vec3 expected = colours[2];
        for (const vec4 colour : {colours[1], colours[0]})
            expected = glm::mix(expected, vec3(colour), colour.a);
        VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), expected), 0.008);

        makeGlowing(scene, colours, 0.5F);
        VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), colours[1]), 0.005);
        makeGlowing(scene, colours, 0.7F);
        const Image picture = scene.picture();
        VERIFY_AT_MOST(differenceOf(picture.pixel({64, 64}), colours[2]), 0.005);
        QCOMPARE(picture.pixel({30, 64}), picture.pixel({1, 64}));
    }

    void eachChannelShowsAlone() {
        LitScene scene({Panel()});
        scene.style.shading = Shading::Flat;
        for (const Channel channel : allChannels) {
            scene.style.channel = channel;
            if (channel != Channel::BaseColour)
                VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), neutralValue(channel)), 0.003);
            const vec3 value = isOneNumber(channel) ? vec3(0.1F * static_cast<int>(channel)) : vec3(0.2F, 0.5F, 0.9F);
            scene.fill({{channel, value}});
            VERIFY_AT_MOST(differenceOf(scene.shownAt(dvec3(0)), value), 0.003);
        }
    }

    void eachUdimTileShowsItsOwnTexture() {
        LitScene scene({Panel()});
        changeModel(scene.document, [](Model& model) {
            for (vec2& uv : model.mesh.uvs)
                uv.x *= 2;
            model.materials[0] = {.colour = vec4(1), .texturesAreUdim = true};
            for (const int udim : {1001, 1002})
                model.materials[0].textures[udim] = std::make_shared<const Image>(
                    Image::filled(ivec2(64), SampleType::Byte, {udim == 1001, udim == 1002, 0, 1}));
        });
        scene.document = newDocument(scene.document.model, {.udim = true});
        scene.style.shading = Shading::Flat;
        QCOMPARE(scene.shownAt({-0.05, 0.5, 0}), vec4(1, 0, 0, 1));
        QCOMPARE(scene.shownAt({0.05, -0.5, 0}), vec4(0, 1, 0, 1));
    }

    void shadingAroundEachDabGivesTheWholePicture() {
        LitScene scene({{.right = {1, 0, 0.3}}, {.centre = {0.3, 0.2, -1}}}, 128);
        scene.lighting = {.lights = {sunFrom({1, 1, 1})}};
        const LayerId layer = scene.document.addLayer("paint").id;
        const Image before = scene.picture();
        Brush brush{.colour = {1, 0.5F, 0}, .radius = 7};
        brush.otherChannels = {
            {Channel::Height, vec3(0.8F)}, {Channel::Metallic, vec3(1)}, {Channel::Opacity, vec3(0.3F)}};
        scene.easel.beginStroke(brush, layer);
        Image frame;
        for (int step = 0; step < 10; ++step) {
            scene.easel.extendStroke({{30 + 6 * step, 50 + 3 * step}});
            const Box<ivec2> shaded = scene.easel.refresh(frame, {});
            if (step > 0)
                VERIFY_AT_MOST(shaded.size().x, 50);
        }
        const Image patched = scene.easel.snapshot({});
        QVERIFY(!(patched == before));
        scene.easel.snapshot({.wireframe = true});
        QVERIFY(scene.easel.snapshot({}) == patched);
    }
};

QTEST_APPLESS_MAIN(ShadingTest)
#include "shading_test.moc"
