#include "paint/visible_cut.h"

#include "bake/projector.h"
#include "paint/applicator.h"
#include "paint/brush_footing.h"

#include <set>

namespace spolvero {
namespace {

using Segment = std::array<dvec3, 2>;

std::vector<Segment> cutThrough(const Mesh& mesh, dvec3 point, dvec3 normal) {
    std::vector<Segment> segments;
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        Segment ends{};
        size_t found = 0;
        for (int k = 0; k < 3; ++k) {
            const dvec3 from = mesh.corner(triangle, k);
            const dvec3 to = mesh.corner(triangle, (k + 1) % 3);
            const double before = glm::dot(from - point, normal);
            const double after = glm::dot(to - point, normal);
            if ((before < 0) != (after < 0))
                ends.at(found++) = glm::mix(from, to, before / (before - after));
        }
        if (found == 2)
            segments.push_back(ends);
    }
    return segments;
}

} // namespace

std::vector<dvec2> visibleCut(const PaintContext& context, dvec3 point, dvec3 normal, double step) {
    constexpr double mostSteps = 1000;
    constexpr double tolerance = 4; // pixels, by which the surface may lie off the point that it should show
    const Camera& camera = context.view.camera();
    const auto pixelOf = [&](dvec3 at) -> std::optional<dvec2> {
        const dvec3 seen = camera.pose.toCamera(at);
        const double limit = std::min(camera.lens->thetaLimit(), 89 * degree);
        if (!camera.lens->isOrthographic() && seen.z <= glm::length(seen) * std::cos(limit))
            return std::nullopt;
        return camera.lens->project(seen);
    };
    std::vector<dvec2> pixels;
    std::set<std::pair<double, double>> takenCells;
    for (const auto& [from, to] : cutThrough(context.document.model->mesh, point, normal)) {
        const std::optional<dvec2> first = pixelOf(from);
        const std::optional<dvec2> last = pixelOf(to);
        const auto steps = static_cast<int>(first && last   ? std::min(glm::distance(*first, *last) / step, mostSteps)
                                            : first || last ? mostSteps
                                                            : 0);
        for (int i = 0; i <= steps; ++i) {
            const dvec3 at = glm::mix(from, to, (i + 0.5) / (steps + 1));
            const std::optional<dvec2> pixel = pixelOf(at);
            if (!pixel)
                continue;
            const std::pair cell(std::floor(pixel->x / step), std::floor(pixel->y / step));
            const std::optional<BrushFooting> shown =
                takenCells.contains(cell) ? std::nullopt : footingAt(context, *pixel);
            if (shown && glm::distance(shown->position, at) * shown->pixelsPerUnit < tolerance) {
                takenCells.insert(cell);
                pixels.push_back(*pixel);
            }
        }
    }
    return pixels;
}

} // namespace spolvero
