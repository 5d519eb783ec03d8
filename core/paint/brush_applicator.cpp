#include "paint/brush_applicator.h"

#include "paint/brush.h"
#include "paint/paint_source.h"
#include "paint/view_caches.h"

namespace spolvero {
namespace {

constexpr float smallestRadius = 0.25F;
constexpr float widestSoftening = 2; // as in paint/brush_segment.frag

class BrushApplicator : public Applicator {
public:
    BrushApplicator(Brush brush, std::shared_ptr<PaintSource> source)
        : m_brush(std::move(brush)), m_source(std::move(source)) {}

    Ink ink() const override {
        const Ink own{m_brush.values(), m_brush.opacity, m_brush.erases};
        return m_source ? m_source->ink(own) : own;
    }

    Box2 extend(const PaintContext& context, Stroke& stroke, const StrokePoint& point) override {
        const float pressure = glm::clamp(point.pressure, 0.0F, 1.0F);
        const vec4 end(point.position,
                       std::max(m_brush.radius * (m_brush.pressureScalesRadius ? pressure : 1), smallestRadius),
                       m_brush.flow * (m_brush.pressureScalesFlow ? pressure : 1));
        const vec4 start = m_last.value_or(end);
        m_last = end;

        ViewCache& view = context.viewCaches.of(context, SurfaceRules::of(m_brush));
        const Capsule area{start, end, std::max(start.z, end.z) + widestSoftening};
        const std::vector<ViewCache::Reach> reaches = view.under(area);
        if (m_source) {
            m_source->prepare(context, stroke, area);
            for (const ViewCache::Reach& under : reaches)
                m_source->colour(context, stroke, under);
        }
        const Program& program = context.gpu.use("paint/brush_segment.frag");
        program.set("viewSize", vec2(view.viewSize()))
            .set("segmentStart", start)
            .set("segmentEnd", end)
            .set("hardness", m_brush.hardness);
        const Blending blending(Blend::MaximumAndCoats);
        Box2 changed;
        for (const ViewCache::Reach& under : reaches) {
            stroke.coverageToDraw(under.key, under.part).framebuffer.bind();
            program.set("viewPlaces", *under.places);
            context.gpu.draw(under.part);
            changed.add(Box2{area.bounds().low - under.spread, area.bounds().high + under.spread});
        }
        return changed;
    }

private:
    Brush m_brush;
    std::shared_ptr<PaintSource> m_source;
    std::optional<vec4> m_last; // x, y, radius, flow
};

} // namespace

std::shared_ptr<Applicator> brushApplicator(const Brush& brush, std::shared_ptr<PaintSource> source) {
    return std::make_shared<BrushApplicator>(brush, std::move(source));
}

} // namespace spolvero
