#include "bake/scene_surface.h"
#include "paint/brush.h"
#include "paint/brush_applicator.h"
#include "render/view_buffers.h"
#include "tools/in_view.h"
#include "tools/membrane.h"
#include "tools/sampling_source.h"

#include <glm/mat2x2.hpp>

namespace spolvero {
namespace {

/// The width in pixels of the band around a healed stroke whose tone it takes.
constexpr float rimWidth = 3;

/// Where the view shows the centre of the texel that is at a point.
std::optional<vec2> texelCentreAt(const PaintContext& context, vec2 point) {
    const Document& scene = context.surface.scene();
    const std::optional<SurfaceHit> hit = context.viewBuffers().pick(scene, glm::floor(point));
    if (!hit)
        return std::nullopt;
    const Mesh& mesh = scene.model->mesh;
    const Camera& camera = context.view.camera();
    const auto project = [&](dvec3 position) { return camera.lens->project(camera.pose.toCamera(position)); };
    const dvec2 size = scene.sets[mesh.parts[mesh.partOf(hit->triangle)].material].size;
    const dvec2 origin = project(hit->position);
    constexpr double small = 1e-4;
    glm::dmat2 inView;
    glm::dmat2 inTexture;
    for (int k = 0; k < 2; ++k) {
        const dvec3 edge = dvec3(mesh.corner(hit->triangle, k + 1)) - dvec3(mesh.corner(hit->triangle, 0));
        inView[k] = (project(hit->position + small * edge) - origin) / small;
        inTexture[k] = dvec2(mesh.uvs[3 * hit->triangle + k + 1] - mesh.uvs[3 * hit->triangle]) * size;
    }
    if (glm::determinant(inView) == 0 || glm::determinant(inTexture) == 0)
        return std::nullopt;
    const glm::dmat2 viewFromTexture = inView * glm::inverse(inTexture);
    const dvec2 texel = dvec2(hit->uv) * size;
    const dvec2 centre = glm::floor(texel + glm::inverse(viewFromTexture) * (dvec2(point) - origin)) + 0.5;
    return vec2(origin + viewFromTexture * (centre - texel));
}

/// Moved by less than a texel, so that texels land on texels: halfway between, a copy would be softer than its source.
vec2 onWholeTexels(const PaintContext& context, vec2 point, vec2 offset) {
    const std::optional<vec2> to = texelCentreAt(context, point);
    const std::optional<vec2> from = to ? texelCentreAt(context, *to + offset) : std::nullopt;
    return to && from ? *from - *to : offset;
}

class CloneSource : public SamplingSource {
public:
    CloneSource(Sampled from, vec2 offset) : SamplingSource(from), m_offset(offset) {}

    void prepare(const PaintContext& context, const Stroke& stroke, const Capsule& area) override {
        if (m_path.empty())
            m_offset = onWholeTexels(context, area.from, m_offset);
        m_path.push_back(area);
        openSheet(context, stroke, atSource(grownBy(area.bounds(), 1)), area.to + m_offset, true);
    }

    void colour(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels) override {
        m_reached.try_emplace(texels.places.get(), texels).first->second.part.add(texels.part);
        for (const auto& [channel, value] : stroke.ink().values)
            drawOver(context, use(context, stroke, texels, channel, "tools/clone.frag").set("offset", m_offset),
                     texels);
    }

    /// Adds to the copy a smooth difference that makes it meet its surroundings all round.
    void heal(const PaintContext& context, Stroke& stroke) {
        Box2 bounds;
        for (const Capsule& area : m_path)
            bounds.add(grownBy(area.bounds(), rimWidth));
        if (bounds.empty())
            return;
        ViewPatch around(context, bounds);
        ViewPatch source(context, atSource(bounds));
        if (around.empty())
            return;
        for (const Capsule& area : m_path) {
            around.addSheetAt(area.to);
            source.addSheetAt(area.to + m_offset);
        }
        TexelAtlas& loaded = atlas(context, stroke);
        loaded.load(context, around);
        loaded.load(context, source);
        const std::vector<std::pair<size_t, size_t>> rim = rimOf(around, source);

        for (const auto& [channel, value] : stroke.ink().values) {
            const std::vector<vec4> wanted = loaded.picture(context, around, channel);
            const std::vector<vec4> copied = loaded.picture(context, source, channel);
            Membrane difference(around.area().size);
            for (const auto& [here, there] : rim) {
                difference.values[here] = wanted[here] - copied[there];
                difference.pinned[here] = 1;
            }
            difference.relax();
            Texture tone(difference.size, Format::Rgba32F, difference.values.data());
            tone.filterSmoothly();
            for (const auto& [places, texels] : m_reached) {
                drawOver(context,
                         use(context, stroke, texels, channel, "tools/clone.frag", "HEALS")
                             .set("offset", m_offset)
                             .set("patchPicture", tone)
                             .set("patchCorner", vec2(around.area().corner)),
                         texels);
            }
        }
    }

private:
    Box2 atSource(const Box2& area) const { return {area.low + m_offset, area.high + m_offset}; }

    /// How far each of a patch's pixels lies outside the stroke, as far as the rim reaches.
    std::vector<float> distancesIn(const ViewPatch& patch) const {
        std::vector<float> distances(patch.kinds().size(), 2 * rimWidth);
        for (const Capsule& area : m_path) {
            const Box2 near = grownBy(area.bounds(), rimWidth);
            const vec2 travel = area.to - area.from;
            const float squared = std::max(glm::dot(travel, travel), 1e-6F);
            for (ivec2 pixel = near.low; pixel.y <= static_cast<int>(near.high.y); ++pixel.y) {
                for (pixel.x = static_cast<int>(near.low.x); pixel.x <= static_cast<int>(near.high.x); ++pixel.x) {
                    const vec2 offset = vec2(pixel) + 0.5F - area.from;
                    const vec2 across = offset - travel * glm::clamp(glm::dot(offset, travel) / squared, 0.0F, 1.0F);
                    if (const std::optional<size_t> index = patch.indexOf(pixel))
                        distances[*index] = std::min(distances[*index], glm::length(across) - area.radius);
                }
            }
        }
        return distances;
    }

    /// The pixels just outside the stroke that are on its sheet, each with its counterpart at the source.
    std::vector<std::pair<size_t, size_t>> rimOf(const ViewPatch& around, const ViewPatch& source) const {
        const std::vector<float> distances = distancesIn(around);
        const Rectangle& area = around.area();
        std::vector<std::pair<size_t, size_t>> rim;
        for (size_t here = 0; here < distances.size(); ++here) {
            if (distances[here] < 0 || distances[here] > rimWidth || around.kinds()[here] != ViewPatch::OnSheet)
                continue;
            const ivec2 pixel = area.corner + ivec2(here % area.size.x, here / area.size.x);
            const std::optional<size_t> there = source.indexOf(pixel + ivec2(glm::round(m_offset)));
            if (there && source.kinds()[*there] == ViewPatch::OnSheet)
                rim.emplace_back(here, *there);
        }
        return rim;
    }

    vec2 m_offset;
    std::vector<Capsule> m_path;
    std::map<const Texture*, ViewCache::Reach> m_reached;
};

class Healer : public Applicator {
public:
    Healer(const Brush& brush, std::shared_ptr<CloneSource> source)
        : m_source(std::move(source)), m_brush(brushApplicator(brush, m_source)) {}

    Ink ink() const override { return m_brush->ink(); }

    Box2 extend(const PaintContext& context, Stroke& stroke, const StrokePoint& point) override {
        return m_brush->extend(context, stroke, point);
    }

    Box2 finish(const PaintContext& context, Stroke& stroke) override {
        m_brush->finish(context, stroke);
        m_source->heal(context, stroke);
        return wholeViewOf(context);
    }

private:
    std::shared_ptr<CloneSource> m_source;
    std::shared_ptr<Applicator> m_brush;
};

} // namespace

std::shared_ptr<Applicator> cloneApplicator(const Brush& brush, Sampled sampled, vec2 offset) {
    return brushApplicator(brush, std::make_shared<CloneSource>(sampled, offset));
}

std::shared_ptr<Applicator> healApplicator(const Brush& brush, Sampled sampled, vec2 offset) {
    return std::make_shared<Healer>(onOneSheet(brush), std::make_shared<CloneSource>(sampled, offset));
}

} // namespace spolvero
