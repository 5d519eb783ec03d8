#include "paint/brush_footing.h"

#include "bake/scene_surface.h"
#include "paint/applicator.h"
#include "render/view_buffers.h"

namespace spolvero {
namespace {

double pixelsPerUnitAt(const Camera& camera, dvec3 point) {
    const dvec3 seen = camera.pose.toCamera(point);
    const double step = 1e-4 * glm::length(seen);
    return glm::distance(camera.lens->project(seen), camera.lens->project(seen + dvec3(step, 0, 0))) / step;
}

} // namespace

std::optional<BrushFooting> footingAt(const PaintContext& context, vec2 pixel) {
    const Camera& camera = context.view.camera();
    if (!Box2{vec2(0), camera.lens->size() - 1}.overlaps({pixel, pixel}))
        return std::nullopt;
    const Document& scene = context.surface.scene();
    const std::optional<SurfaceHit> hit = context.viewBuffers().pick(scene, pixel);
    if (!hit)
        return std::nullopt;
    const auto areaIn = [&](const Document& document) {
        return glm::length(document.model->mesh.areaVector(hit->triangle));
    };
    const double scale = pixelsPerUnitAt(camera, hit->position) * std::sqrt(areaIn(scene) / areaIn(context.document));
    if (!std::isfinite(scale))
        return std::nullopt;
    return BrushFooting{hit->position, static_cast<float>(scale)};
}

std::optional<float> usualPixelsPerUnit(const PaintContext& context) {
    const Camera& camera = context.view.camera();
    const dvec3 middle = context.surface.mesh().bounds().centre();
    const double depth = camera.pose.toCamera(middle).z;
    if (context.isUvView || depth <= 0)
        return std::nullopt;
    return static_cast<float>(pixelsPerUnitAt(camera, camera.pose.toWorld({0, 0, depth})));
}

} // namespace spolvero
