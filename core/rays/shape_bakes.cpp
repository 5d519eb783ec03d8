#include "rays/shape_bakes.h"

#include "base/text.h"
#include "rays/curvature.h"
#include "rays/occlusion.h"
#include "rays/ray_scene.h"
#include "rays/sparse_sampling.h"
#include "rays/spot_page.h"

#include <algorithm>

namespace spolvero {
namespace {

using PageMeasure = std::function<std::vector<float>(const SpotPage&, const std::vector<ShadedPoint>&)>;
using Colouring = std::function<vec4(float)>;

CanvasImages baked(const Document& document, const ShadedSurface& surface, const PageMeasure& measure, Channel channel,
                   const Colouring& colourOf, const Progress& progress) {
    PageCollector images;
    forEachSpotPage(document, document.canvases(), progress, [&](const SpotPage& page) {
        std::vector<ShadedPoint> points(texelsPerPage);
        std::ranges::transform(page.spots, points.begin(), [&](SurfaceSpot spot) { return surface.justInside(spot); });
        const std::vector<float> values = measure(page, points);
        PageTiles tiles;
        for (int texel = 0; texel < texelsPerPage; ++texel) {
            if (points[texel].normal != vec3(0))
                tiles.set(texel, colourOf(values[texel]));
        }
        images.add(page, channel, tiles);
    });
    return images.take();
}

CanvasImages bakedOcclusion(const Document& document, const OcclusionOptions& options, Channel channel,
                            const Colouring& colourOf, const Progress& progress) {
    const ShadedSurface surface(document);
    const RayScene scene(surface.mesh(), progress.step(0, 0.05));
    const Occlusion occlusion(surface, scene, options, surface.size());
    return baked(document, surface, std::bind_front(&Occlusion::of, &occlusion), channel, colourOf,
                 progress.step(0.05, 1));
}

vec4 grey(float value) {
    return {vec3(value), 1};
}

vec4 maskOf(float shown) {
    return {0, 0, 0, shown};
}

} // namespace

Layer occlusionLayer(const Document& document, const OcclusionOptions& options, const Progress& progress) {
    Layer layer{.name = translate("Engine", "Ambient occlusion").str()};
    layer.pixels = bakedOcclusion(document, options, Channel::Occlusion, grey, progress);
    return layer;
}

Layer unshadingLayer(const Document& document, const OcclusionOptions& options, const Progress& progress) {
    // Light bounces into even the deepest place, and dividing by less would only show the photos' noise.
    static constexpr float leastLight = 0.15F;
    constexpr float usualStrength = 0.7F;
    // Colour is encoded close to a power, so dividing by the same power of the light divides in linear light.
    const auto divisor = [](float light) { return grey(std::pow(std::max(light, leastLight), 1 / 2.2F)); };
    Layer layer{.name = translate("Engine", "Ambient shading removed").str(), .opacity = usualStrength};
    layer.blend = BlendMode::Divide;
    layer.pixels = bakedOcclusion(document, options, Channel::BaseColour, divisor, progress);
    return layer;
}

CanvasImages occlusionMask(const Document& document, const OcclusionOptions& options, bool showsOpenPlaces,
                           const Progress& progress) {
    return bakedOcclusion(
        document, options, Channel::BaseColour,
        [&](float light) { return maskOf(showsOpenPlaces ? light : 1 - light); }, progress);
}

CanvasImages curvatureMask(const Document& document, const CurvatureOptions& options, const Progress& progress) {
    const ShadedSurface surface(document);
    const Curvature curvature(surface, options.radius * surface.size(), progress.step(0, 0.2));
    const auto shown = [&](const ShadedPoint& point) {
        const float bend = glm::clamp(curvature.at(point) * curvature.radius() * options.contrast, -1.0F, 1.0F);
        if (options.places == CurvedPlaces::Both)
            return 0.5F + 0.5F * bend;
        return std::max(options.places == CurvedPlaces::Edges ? bend : -bend, 0.0F);
    };
    const auto measure = [&](const SpotPage&, const std::vector<ShadedPoint>& points) {
        return sampledSparsely(points,
                               [&](std::span<const ShadedPoint> some, std::span<float> values) {
                                   std::ranges::transform(some, values.begin(), shown);
                               },
                               {.widestGap = 4, .leniency = 0.5F});
    };
    return baked(document, surface, measure, Channel::BaseColour, maskOf, progress.step(0.2, 1));
}

void setBakedMask(Layer& layer, CanvasImages mask) {
    layer.mask = std::move(mask);
    layer.maskSettings.added = layer.maskSettings.enabled = layer.maskSettings.inverted = true;
}

} // namespace spolvero
