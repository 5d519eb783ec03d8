// Processor time of the viewport's frames while orbiting and painting, at 100,000 triangles and 1280 by 720.
#include "gpu/headless_context.h"
#include "paint/brush.h"
#include "support/lit_scene.h"

#include <cstdio>
#include <ctime>

using namespace spolvero;
using namespace spolvero::test;

namespace {

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void orbit(LitScene& scene, const char* name, ivec2 size = {1280, 720}) {
    constexpr int frames = 4;
    scene.camera = pinholeAt({3, 2, 3}, dvec3(0), size, 1.3 * size.y);
    scene.picture();
    Image frame;
    const double start = processorSeconds();
    for (int step = 1; step <= frames; ++step) {
        scene.camera.pose = Pose::lookingAt({3, 2, 3 + 0.01 * step}, dvec3(0), {0, 1, 0});
        scene.easel.setView({scene.camera});
        scene.easel.refresh(frame, scene.style);
    }
    std::printf("%-32s %4.0f ms\n", name, 1000 * (processorSeconds() - start) / frames);
}

void dab(LitScene& scene, const char* name) {
    constexpr int dabs = 100;
    const LayerId layer = scene.document.addLayer("paint").id;
    scene.camera = pinholeAt({3, 2, 3}, dvec3(0), {1280, 720}, 936);
    scene.picture();
    scene.easel.beginStroke(Brush{.radius = 12}, layer);
    Image frame;
    double start = 0;
    for (int step = -1; step < dabs; ++step) {
        scene.easel.extendStroke({{500 + 2 * step, 400}});
        scene.easel.refresh(frame, scene.style);
        start = step < 0 ? processorSeconds() : start;
    }
    std::printf("%-32s %6.1f ms\n", name, 1000 * (processorSeconds() - start) / dabs);
    scene.easel.cancelStroke();
}

} // namespace

int main() {
    const HeadlessContext context;
    std::vector<Panel> walls = PanelScene::cube(1, false);
    for (Panel& wall : walls)
        wall.quads = 91;
    LitScene scene(walls, 1024);
    scene.lighting = {};
    scene.fill({{Channel::BaseColour, vec3(0.5F)}});
    orbit(scene, "Base colour");
    orbit(scene, "The same at half size", {640, 360});
    dab(scene, "A dab and its frame");
    for (const Channel channel : allChannels) {
        if (channel != Channel::Opacity)
            scene.fill({{channel, neutralValue(channel)}});
    }
    orbit(scene, "Seven channels");
    orbit(scene, "The same at half size", {640, 360});
    dab(scene, "A dab and its frame");
    scene.lighting.lights = {newLight(scene.document, LightKind::Directional, 0)};
    scene.lighting.background = BackgroundKind::Shown;
    orbit(scene, "With a shadow and a background");
    scene.fill({{Channel::Opacity, vec3(0.5F)}});
    orbit(scene, "And see-through");
}
