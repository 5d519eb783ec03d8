#include "paint/brush_applicator.h"

#include "paint/brush_footing.h"
#include "paint/brush_path.h"
#include "paint/brush_tip.h"
#include "paint/paint_source.h"
#include "paint/view_caches.h"

namespace spolvero {
namespace {

constexpr float widestSoftening = 2; // as in paint/brush_segment.frag
constexpr float largestRadius = 8192;

Texture textureOf(const BrushTip& tip) {
    Texture texture = Texture::withLevels(ivec2(tip.side), Format::R8, std::numeric_limits<int>::max());
    texture.upload({ivec2(0), texture.size()}, tip.coverage.data());
    texture.generateMipmaps();
    return texture;
}

/// See `dabs` in paint/brush_segment.frag.
glm::mat3 packed(const Dab& dab, const Brush& brush) {
    const Nib& nib = dab.nib;
    const vec2 across = vec2(std::cos(dab.angle), -std::sin(dab.angle)) / nib.radius;
    const vec2 down = vec2(-across.y, across.x) / brush.roundness;
    const float tipSide = brush.tip ? static_cast<float>(brush.tip->side) : 1;
    return {vec3(across, -glm::dot(across, nib.position)), vec3(down, -glm::dot(down, nib.position)),
            vec3(nib.opacity, nib.flow, std::log2(tipSide / (2 * nib.radius * std::sqrt(brush.roundness))))};
}

class BrushApplicator : public Applicator {
public:
    BrushApplicator(Brush brush, std::shared_ptr<PaintSource> source)
        : m_brush(std::move(brush)), m_source(std::move(source)) {}

    Ink ink() const override {
        const Ink own{m_brush.values(), m_brush.opacity, m_brush.erases};
        return m_source ? m_source->ink(own) : own;
    }

    Box2 extend(const PaintContext& context, Stroke& stroke, const StrokePoint& point) override {
        Box2 changed;
        m_path.extend(point, radiusAt(context, point.position),
                      [&](const Stretch& stretch) { changed.add(lay(context, stroke, stretch)); });
        return changed;
    }

private:
    float radiusAt(const PaintContext& context, vec2 pixel) {
        if (m_brush.worldRadius <= 0)
            return m_brush.radius;
        if (const std::optional<BrushFooting> footing = footingAt(context, pixel))
            m_pixelsPerUnit = footing->pixelsPerUnit;
        else if (!m_pixelsPerUnit)
            m_pixelsPerUnit = usualPixelsPerUnit(context);
        return m_pixelsPerUnit ? std::min(m_brush.worldRadius * *m_pixelsPerUnit, largestRadius) : m_brush.radius;
    }

    Box2 lay(const PaintContext& context, Stroke& stroke, const Stretch& stretch) {
        // Between dabs, travel only builds up paint that was laid thinly.
        m_wasThin |= std::min(stretch.from.flow, stretch.to.flow) < 1;
        if (m_brush.laysDabs() && stretch.dabs.empty() && !m_wasThin && !m_source)
            return {};
        const float radius = std::max(stretch.from.radius, stretch.to.radius);
        const float reach = m_brush.laysDabs() ? reachOf(m_brush) * radius + widestSoftening
                                               : std::max(radius, m_brush.hardness * radius + widestSoftening);
        // At full flow, a round brush that stays the same has already left all that it can behind its middle.
        const bool isSteady = stretch.from.radius == stretch.to.radius && stretch.from.opacity == stretch.to.opacity;
        const bool skipsStart =
            std::exchange(m_wasSteady, isSteady) && isSteady && !m_wasThin && !m_brush.laysDabs() && !m_source;
        const Capsule area{stretch.from.position, stretch.to.position, reach, skipsStart};
        std::vector<ViewCache::Reach> reaches;
        for (ViewCache* view : context.viewCaches.allOf(context, m_brush))
            std::ranges::move(view->under(area), std::back_inserter(reaches));
        if (m_source) {
            m_source->prepare(context, stroke, area);
            for (const ViewCache::Reach& under : reaches)
                m_source->colour(context, stroke, under);
        }
        if (reaches.empty())
            return {};

        if (m_wasThin)
            stroke.allowBuildingUp();
        std::multimap<const Framebuffer*, std::pair<PagePlace, const ViewCache::Reach*>> byAtlas;
        for (const ViewCache::Reach& under : reaches) {
            const PagePlace page = stroke.coverageToDraw(under.key, under.part);
            byAtlas.emplace(page.framebuffer, std::pair(page, &under));
        }
        const Program& program = programFor(context, stretch);
        const Blending blending(Blend::MaximumAndCoats);
        Box2 changed;
        for (const auto& [atlas, drawn] : byAtlas) {
            const auto& [page, under] = drawn;
            page.bind();
            program.set("viewPlaces", *under->places);
            context.gpu.draw(under->part);
            changed.add(under->showsIn);
        }
        return changed;
    }

    const Program& programFor(const PaintContext& context, const Stretch& stretch) {
        if (m_brush.tip && !m_tip)
            m_tip = textureOf(*m_brush.tip);
        if (m_brush.grain > 0 && !m_paper)
            m_paper = textureOf(paperTooth());
        const Program& program =
            context.gpu.use("paint/brush_segment.frag", {m_brush.laysDabs() ? "DABS" : "", m_tip ? "IMAGE_TIP" : "",
                                                         m_paper ? "GRAIN" : "", m_wasThin ? "BUILDS_UP" : ""});
        const auto end = [&](const Nib& nib) { return vec4(nib.position, nib.radius * reachOf(m_brush), nib.flow); };
        const vec2 travel = stretch.to.position - stretch.from.position;
        const float travelled = std::max(glm::length(travel), 1e-6F);
        program.set("viewSize", vec2(context.view.camera().lens->size()))
            .set("segmentStart", end(stretch.from))
            .set("segmentEnd", end(stretch.to))
            .set("segmentTravel", vec3(travel / travelled, travelled))
            .set("segmentOpacities", vec2(stretch.from.opacity, stretch.to.opacity))
            .set("hardness", m_brush.hardness)
            .set("dabCount", static_cast<int>(stretch.dabs.size()));
        std::vector<glm::mat3> dabs;
        for (const Dab& dab : stretch.dabs)
            dabs.push_back(packed(dab, m_brush));
        if (!dabs.empty())
            program.set("dabs[0]", dabs);
        if (m_tip)
            program.set("tip", m_tip);
        if (m_paper)
            program.set("paper", m_paper).set("grain", vec2(m_brush.grain, 1 / paperWidth(m_brush.radius)));
        return program;
    }

    Brush m_brush;
    std::shared_ptr<PaintSource> m_source;
    BrushPath m_path{m_brush};
    std::optional<float> m_pixelsPerUnit;
    bool m_wasThin = false;
    bool m_wasSteady = false;
    Texture m_tip;
    Texture m_paper;
};

} // namespace

std::shared_ptr<Applicator> brushApplicator(const Brush& brush, std::shared_ptr<PaintSource> source) {
    return std::make_shared<BrushApplicator>(brush, std::move(source));
}

} // namespace spolvero
