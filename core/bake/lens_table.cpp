#include "bake/lens_table.h"

#include "base/parallel.h"

namespace spolvero {
namespace {

// These keep the step from a node within about 0.03 pixels of the lens on a 24 megapixel photo.
constexpr int nodesOnOneFace = 513;
constexpr int nodesOnCubeFace = 257;

struct Node {
    dvec2 pixel{-1e9};
    dvec2 alongX{0};
    dvec2 alongY{0};
};

class FaceSampler {
public:
    FaceSampler(const Lens& lens, const glm::dmat3& faceFromCamera, double nodeStep)
        : m_lens(lens), m_faceFromCamera(faceFromCamera), m_nodeStep(nodeStep), m_delta(nodeStep / 16),
          m_widest(lens.thetaLimit() < 3.14 ? lens.thetaLimit() - 2 * m_delta : 4), m_cosWidest(std::cos(m_widest)) {}

    Node at(dvec2 plane) const {
        const std::optional<dvec2> anchor = nearestInCone(plane);
        if (!anchor)
            return {};
        const dvec2 pixel = project(*anchor);
        const dvec2 alongX = slope(*anchor, pixel, {m_delta, 0});
        const dvec2 alongY = slope(*anchor, pixel, {0, m_delta});
        return {pixel + alongX * (plane.x - anchor->x) + alongY * (plane.y - anchor->y), alongX, alongY};
    }

private:
    dvec3 inCamera(dvec2 plane) const { return dvec3(plane, 1) * m_faceFromCamera; }
    dvec2 project(dvec2 plane) const { return m_lens.project(inCamera(plane)); }

    /// Nothing for a node too far outside to be the nearest of any valid point.
    std::optional<dvec2> nearestInCone(dvec2 plane) const {
        const dvec3 way = glm::normalize(inCamera(plane));
        if (m_lens.isOrthographic() || m_widest > 3.14 || way.z >= m_cosWidest)
            return plane;
        if (std::acos(way.z) - m_widest > 2 * m_nodeStep || dvec2(way) == dvec2(0))
            return std::nullopt;
        const dvec3 rim = m_faceFromCamera * dvec3(glm::normalize(dvec2(way)) * std::sin(m_widest), m_cosWidest);
        return dvec2(rim) / rim.z;
    }

    /// Where the lens jumps on one side, the other side gives the slope.
    dvec2 slope(dvec2 plane, dvec2 pixel, dvec2 delta) const {
        const dvec2 ahead = (project(plane + delta) - pixel) / m_delta;
        const dvec2 behind = (pixel - project(plane - delta)) / m_delta;
        const auto [gentle, steep] = std::minmax({glm::length(ahead), glm::length(behind)});
        if (steep <= 2 * gentle)
            return (ahead + behind) / 2.0;
        return glm::length(ahead) == gentle ? ahead : behind;
    }

    const Lens& m_lens;
    glm::dmat3 m_faceFromCamera;
    double m_nodeStep;
    double m_delta;
    double m_widest;
    double m_cosWidest;
};

} // namespace

LensTable LensTable::sample(const Lens& lens, const ProjectorFaces& faces) {
    const bool linear = lens.isRectilinear() && !faces.isCube();
    const size_t side = linear ? 2 : faces.isCube() ? nodesOnCubeFace : nodesOnOneFace;
    const size_t rows = side * faces.faceFromCamera.size();
    LensTable table{static_cast<int>(side), faces.extent() / static_cast<double>(side - 1),
                    std::vector<vec2>(rows * side), std::vector<vec4>(rows * side)};
    const AxisPixel axis(lens);
    parallelFor(rows, [&](size_t row) {
        const FaceSampler sampler(lens, faces.faceFromCamera[row / side], std::max(table.step.x, table.step.y));
        for (size_t column = 0; column < side; ++column) {
            const dvec2 plane = faces.corner + table.step * dvec2(column, row % side);
            const Node node =
                linear ? Node{axis.pixel + axis.alongX * plane.x + axis.alongY * plane.y, axis.alongX, axis.alongY}
                       : sampler.at(plane);
            table.pixels[row * side + column] = node.pixel;
            table.slopes[row * side + column] = vec4(node.alongX, node.alongY);
        }
    });
    return table;
}

} // namespace spolvero
