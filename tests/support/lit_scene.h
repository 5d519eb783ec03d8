#pragma once

#include "document/fill.h"
#include "document/lighting.h"
#include "image/colour.h"
#include "lighting/panorama.h"
#include "render/easel.h"
#include "support/panel_scene.h"

namespace spolvero::test {

inline Environment environmentOf(const std::function<vec3(vec3)>& lightFrom) {
    return {.picture = std::make_shared<const Image>(panoramaOf(256, lightFrom))};
}

inline Environment evenEnvironment(float light) {
    return environmentOf([=](vec3) { return vec3(light); });
}

/// A pixel of the mesh's material in linear light, for one between 0.04 and 0.76, where tone mapping only takes off
/// 0.04.
inline vec3 lightOf(vec4 shown) {
    return linearFromSrgb(vec3(shown)) + 0.04F;
}

/// White panels in the dark, seen through an easel.
struct LitScene : PanelScene {
    Lighting lighting{.environment = evenEnvironment(0), .followsView = false, .addsSun = false};
    Camera camera = pinholeAt({0, 0, 4}, dvec3(0), {128, 128}, 200);
    ViewStyle style;
    Easel easel;

    explicit LitScene(std::vector<Panel> panels, int textureSide = 64) : PanelScene(std::move(panels), textureSide) {
        document.sets[0].background = vec4(1);
    }

    void fill(const ChannelValues& values) {
        Fill made;
        for (const auto& [channel, value] : values)
            made.channels[channel].value = value;
        document.addLayer("fill").fill = std::make_shared<const Fill>(made);
    }

    Image picture() {
        setLighting(document, lighting);
        easel.setDocument(document);
        easel.setView({camera});
        return easel.snapshot(style);
    }

    ivec2 pixelOf(dvec3 point) const { return camera.lens->project(camera.pose.toCamera(point)); }
    vec4 shownAt(dvec3 point) { return picture().pixel(pixelOf(point)); }
};

} // namespace spolvero::test
