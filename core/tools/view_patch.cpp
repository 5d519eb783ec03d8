#include "tools/view_patch.h"

#include "render/view_buffers.h"
#include "tools/in_view.h"

namespace spolvero {
namespace {

/// Between neighbouring pixels, in their widths. A surface turned away by 83 degrees takes such steps.
constexpr float longestStep = 8;

/// At the distance 1, or at any in an orthographic view.
float pixelWidthOf(const Lens& lens) {
    const dvec2 middle = dvec2(lens.size()) / 2.0;
    return static_cast<float>(glm::distance(lens.unproject(middle).value_or(dvec3(0)),
                                            lens.unproject(middle + dvec2(1, 0)).value_or(dvec3(1))));
}

} // namespace

ViewPatch::ViewPatch(const PaintContext& context, const Box2& area) : m_context(context) {
    const vec2 size = viewSizeOf(context);
    const ivec2 low = glm::clamp(glm::floor(area.low), vec2(0), size);
    m_area = {low, glm::max(ivec2(glm::clamp(glm::ceil(area.high), vec2(0), size)) - low, 0)};
    m_places.resize(static_cast<size_t>(m_area.size.x) * m_area.size.y);
    if (empty())
        return;
    context.viewBuffers().framebuffer.read(m_area, m_places.data(), 0, 1);

    std::vector<float> levels;
    levels.reserve(context.document.sets.size());
    for (const TextureSet& set : context.document.sets)
        levels.push_back(std::log2(static_cast<float>(set.size.x) * static_cast<float>(set.size.y)) / 2);
    double sum = 0;
    size_t count = 0;
    m_kinds.resize(m_places.size());
    for (size_t i = 0; i < m_places.size(); ++i) {
        m_kinds[i] = m_places[i].w == 0 ? Background : OtherSurface;
        if (hasTexture(i)) {
            sum += m_places[i].z + levels[static_cast<size_t>(m_places[i].w) - 2];
            ++count;
        }
    }
    if (count > 0)
        m_texelsPerPixel = static_cast<float>(std::exp2(sum / static_cast<double>(count)));
}

std::optional<size_t> ViewPatch::indexOf(ivec2 pixel) const {
    const ivec2 at = pixel - m_area.corner;
    if (at.x < 0 || at.y < 0 || at.x >= m_area.size.x || at.y >= m_area.size.y)
        return std::nullopt;
    return static_cast<size_t>(at.y) * m_area.size.x + at.x;
}

std::optional<size_t> ViewPatch::surfaceNearest(vec2 point) const {
    std::optional<size_t> nearest = indexOf(glm::floor(point));
    if (nearest && hasTexture(*nearest))
        return nearest;
    nearest.reset();
    float least = std::numeric_limits<float>::max();
    for (size_t i = 0; i < m_places.size(); ++i) {
        if (!hasTexture(i))
            continue;
        const vec2 offset = vec2(m_area.corner + ivec2(i % m_area.size.x, i / m_area.size.x)) - point;
        if (glm::dot(offset, offset) < least) {
            least = glm::dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

void ViewPatch::addSheetAt(vec2 point) {
    const std::optional<size_t> seed = surfaceNearest(point);
    if (!seed || m_kinds[*seed] == OnSheet)
        return;
    if (m_points.empty()) {
        m_points.resize(m_places.size());
        m_context.viewBuffers().framebuffer.read(m_area, m_points.data());
    }
    const Camera& camera = m_context.view.camera();
    const bool isOrthographic = camera.lens->isOrthographic();
    const vec3 eye = camera.pose.position;
    const float step = longestStep * pixelWidthOf(*camera.lens);
    const auto width = static_cast<size_t>(m_area.size.x);

    std::vector<size_t> open{*seed};
    m_kinds[*seed] = OnSheet;
    while (!open.empty()) {
        const size_t at = open.back();
        open.pop_back();
        const vec3 here = m_points[at].position;
        const float limit = step * step * (isOrthographic ? 1 : glm::dot(here - eye, here - eye));
        const auto spreadTo = [&](bool exists, size_t next) {
            if (!exists || m_kinds[next] != OtherSurface || !hasTexture(next))
                return;
            if (const vec3 offset = m_points[next].position - here; glm::dot(offset, offset) <= limit) {
                m_kinds[next] = OnSheet;
                open.push_back(next);
            }
        };
        const size_t column = at % width;
        spreadTo(at >= width, at - width);
        spreadTo(at + width < m_kinds.size(), at + width);
        spreadTo(column > 0, at - 1);
        spreadTo(column + 1 < width, at + 1);
    }
}

void ViewPatch::addAllSurface() {
    for (size_t i = 0; i < m_kinds.size(); ++i) {
        if (hasTexture(i))
            m_kinds[i] = OnSheet;
    }
}

} // namespace spolvero
