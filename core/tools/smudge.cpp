#include "paint/brush.h"
#include "paint/brush_applicator.h"
#include "tools/in_view.h"
#include "tools/sampling_source.h"

#include <opencv2/imgproc.hpp>

namespace spolvero {
namespace {

/// Starts from the colours that are there, and changes them.
class ReworkingSource : public SamplingSource {
public:
    using SamplingSource::SamplingSource;

    Ink ink(Ink brushInk) const override {
        brushInk.replaces = sampled() == Sampled::OwnLayer;
        return brushInk;
    }
    void prepare(const PaintContext&, const Stroke&, const Capsule&) override {}
    void colour(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels) override {
        startFromTexels(context, stroke, texels);
    }
};

class BlurSource : public ReworkingSource {
public:
    BlurSource(Sampled from, int radius) : ReworkingSource(from), m_radius(radius) {}

    void prepare(const PaintContext& context, const Stroke& stroke, const Capsule& area) override {
        m_area = area.bounds();
        const ViewPatch patch =
            openSheet(context, stroke, grownBy(m_area, static_cast<float>(2 * m_radius + 1)), area.to, false);
        m_blurred.clear();
        if (patch.empty())
            return;
        m_corner = patch.area().corner;
        std::vector<float> weights(patch.kinds().size());
        std::ranges::transform(patch.kinds(), weights.begin(), [](auto kind) { return kind == ViewPatch::OnSheet; });
        blur(patch, weights.data(), CV_32F);
        for (const auto& [channel, value] : stroke.ink().values) {
            std::vector<vec4> pixels = atlas(context, stroke).picture(context, patch, channel);
            for (size_t i = 0; i < pixels.size(); ++i)
                pixels[i] *= static_cast<float>(patch.kinds()[i] == ViewPatch::OnSheet);
            blur(patch, pixels.data(), CV_32FC4);
            for (size_t i = 0; i < pixels.size(); ++i)
                pixels[i] /= std::max(weights[i], 1e-6F);
            m_blurred.try_emplace(channel, patch.area().size, Format::Rgba32F, pixels.data())
                .first->second.filterSmoothly();
        }
    }

    void colour(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels) override {
        startFromTexels(context, stroke, texels);
        for (const auto& [channel, picture] : m_blurred) {
            drawOver(context,
                     use(context, stroke, texels, channel, "tools/lay_blurred.frag")
                         .set("patchPicture", picture)
                         .set("patchCorner", m_corner)
                         .set("blurredArea", vec4(m_area.low, m_area.high)),
                     texels);
        }
    }

private:
    /// Two boxes, which cost the same at any radius.
    void blur(const ViewPatch& patch, void* samples, int type) const {
        cv::Mat matrix(patch.area().size.y, patch.area().size.x, type, samples);
        for (int pass = 0; pass < 2; ++pass)
            cv::blur(matrix, matrix, {2 * m_radius + 1, 2 * m_radius + 1}, {-1, -1}, cv::BORDER_REPLICATE);
    }

    int m_radius;
    Box2 m_area;
    vec2 m_corner{0};
    std::map<Channel, Texture> m_blurred;
};

/// Its atlas follows the stroke's colours, so that each step drags on what the last one left.
class SmudgeSource : public ReworkingSource {
public:
    using ReworkingSource::ReworkingSource;

    /// Gives the pixels in which that can show.
    Box2 drag(const PaintContext& context, Stroke& stroke, const Brush& brush, const Capsule& step, float strength) {
        openSheet(context, stroke, grownBy(step.bounds(), 2), step.to, false);
        const std::vector<ViewCache::Reach> reaches =
            texelsUnder(context, brush, Capsule{step.to, step.to, step.radius});
        Box2 changed;
        for (const ViewCache::Reach& texels : reaches) {
            startFromTexels(context, stroke, texels);
            changed.add(texels.showsIn);
        }
        for (const auto& [channel, value] : stroke.ink().values) {
            for (const ViewCache::Reach& texels : reaches) {
                drawOver(context,
                         use(context, stroke, texels, channel, "tools/smudge.frag")
                             .set("stepEnds", vec4(step.from, step.to))
                             .set("fadingRadii", vec2(std::min(brush.hardness, 0.8F), 1) * step.radius)
                             .set("strength", strength),
                         texels);
            }
            for (const ViewCache::Reach& texels : reaches) {
                const PageKey key = texels.key.in(channel);
                atlas(context, stroke)
                    .copyFrom(stroke.coloursToDraw(key, texels.part).framebuffer, key, texels.part.tiles);
            }
        }
        return changed;
    }
};

class Smudger : public Applicator {
public:
    Smudger(Brush brush, Sampled sampled, float strength)
        : m_settings(std::move(brush)), m_strength(strength), m_source(std::make_shared<SmudgeSource>(sampled)) {
        m_settings.worldRadius = 0;
        m_brush = brushApplicator(m_settings, m_source);
    }

    Ink ink() const override { return m_brush->ink(); }
    Box2 finish(const PaintContext& context, Stroke& stroke) override { return m_brush->finish(context, stroke); }

    Box2 extend(const PaintContext& context, Stroke& stroke, const StrokePoint& point) override {
        constexpr float stepsPerRadius = 6;
        // When events fall behind, steps grow longer instead of more, so that the brush keeps up with the pen.
        constexpr int mostSteps = 6;
        Box2 changed = m_brush->extend(context, stroke, point);
        const vec2 start = m_last.value_or(point.position);
        const float spacing = std::max(m_settings.radius / stepsPerRadius, 1.0F);
        const float length = glm::distance(start, point.position);
        const int fewestSteps = static_cast<int>(2 * length / std::max(m_settings.radius, 4.0F));
        const int steps = std::min(static_cast<int>(length / spacing), std::max(mostSteps, fewestSteps));
        vec2 from = start;
        for (int i = 1; i <= steps; ++i) {
            const vec2 to = glm::mix(start, point.position, static_cast<float>(i) / static_cast<float>(steps));
            changed.add(m_source->drag(context, stroke, m_settings, {std::exchange(from, to), to, m_settings.radius},
                                       m_strength * std::sqrt(glm::clamp(point.pressure, 0.0F, 1.0F))));
        }
        m_last = from;
        return changed;
    }

private:
    Brush m_settings;
    float m_strength;
    std::shared_ptr<SmudgeSource> m_source;
    std::shared_ptr<Applicator> m_brush;
    std::optional<vec2> m_last;
};

} // namespace

std::shared_ptr<Applicator> smudgeApplicator(const Brush& brush, Sampled sampled, float strength) {
    return std::make_shared<Smudger>(onOneSheet(brush), sampled, strength);
}

std::shared_ptr<Applicator> blurApplicator(const Brush& brush, Sampled sampled, int radius) {
    return brushApplicator(onOneSheet(brush), std::make_shared<BlurSource>(sampled, radius));
}

} // namespace spolvero
