#include "tools/applicators.h"

#include "paint/brush.h"
#include "paint/brush_applicator.h"
#include "paint/paint_source.h"
#include "render/artwork_textures.h"
#include "tools/in_view.h"

namespace spolvero {
namespace {

/// Lays the brush's ink otherwise than by its tip.
class AreaApplicator : public Applicator {
public:
    explicit AreaApplicator(Brush brush) : m_brush(std::move(brush)) {}

    Ink ink() const override { return {m_brush.values(), m_brush.opacity, m_brush.erases}; }

    Box2 extend(const PaintContext& context, Stroke& stroke, const StrokePoint& point) override {
        lay(context, stroke, point.position);
        return wholeViewOf(context);
    }

protected:
    const Brush& brush() const { return m_brush; }
    virtual void lay(const PaintContext& context, Stroke& stroke, vec2 point) = 0;

    static void cover(const PaintContext& context, Stroke& stroke, const SurfaceRegion& region) {
        region(context, [&](const PageKey& key, const PagePart& part) { stroke.coverageToDraw(key, part).bind(); });
    }

private:
    Brush m_brush;
};

class RegionFill : public AreaApplicator {
public:
    RegionFill(const Brush& settings, SurfaceRegion region) : AreaApplicator(settings), m_region(std::move(region)) {}

private:
    void lay(const PaintContext& context, Stroke& stroke, vec2) override { cover(context, stroke, m_region); }

    SurfaceRegion m_region;
};

class FaceFill : public AreaApplicator {
public:
    FaceFill(const Brush& settings, std::shared_ptr<const FaceGroups> groups)
        : AreaApplicator(settings), m_groups(std::move(groups)), m_filled(m_groups->around({})) {}

private:
    void lay(const PaintContext& context, Stroke& stroke, vec2 point) override {
        std::vector<uint32_t> met = trianglesAlong(context, std::exchange(m_last, point).value_or(point), point);
        std::erase_if(met, [&](uint32_t triangle) { return m_filled[triangle] != 0; });
        if (met.empty())
            return;
        FaceFlags faces = m_groups->around(met);
        std::ranges::transform(m_filled, faces, m_filled.begin(), std::logical_or());
        cover(context, stroke, regionOfFaces(std::move(faces)));
    }

    std::shared_ptr<const FaceGroups> m_groups;
    FaceFlags m_filled;
    std::optional<vec2> m_last;
};

class GradientFill : public AreaApplicator {
public:
    GradientFill(const Brush& settings, const GradientStyle& style) : AreaApplicator(settings), m_style(style) {}

private:
    void lay(const PaintContext& context, Stroke& stroke, vec2 end) override {
        const vec2 start = m_start.value_or(end);
        m_start = start;
        stroke.clear();
        const float length = glm::distance(start, end);
        if (length < 1)
            return;
        const auto colour = stroke.ink().values.find(Channel::BaseColour);
        const bool fades = !m_style.endColour || colour == stroke.ink().values.end();
        const std::vector<ViewCache::Reach> reaches = fades && m_style.radial
                                                          ? texelsUnder(context, brush(), Capsule{start, start, length})
                                                          : texelsUnder(context, brush(), wholeViewOf(context));
        const auto use = [&](const char* file, const char* variant) -> const Program& {
            return context.gpu.use(file, {variant})
                .set("gradientEnds", vec4(start, end))
                .set("gradientIsRadial", static_cast<float>(m_style.radial));
        };
        if (!fades) {
            const Program& program = use("tools/lay_gradient.frag", "")
                                         .set("startColour", colour->second)
                                         .set("endColour", m_style.endColour.value_or(vec3(0)));
            for (const ViewCache::Reach& texels : reaches) {
                stroke.coloursToDraw(texels.key, texels.part).framebuffer.bind();
                drawOver(context, program, texels);
            }
        }
        const Program& program = use("tools/cover_in_view.frag", fades ? "FADING" : "");
        const Blending blending(Blend::MaximumAndCoats);
        for (const ViewCache::Reach& texels : reaches) {
            stroke.coverageToDraw(texels.key, texels.part).bind();
            drawOver(context, program, texels);
        }
    }

    GradientStyle m_style;
    std::optional<vec2> m_start;
};

class ArtworkSource : public PaintSource {
public:
    ArtworkSource(Artwork artwork, ArtworkUse use, const ArtworkPlace& place)
        : m_artwork(std::move(artwork)), m_use(use), m_place(place) {}

    void moveTo(const ArtworkPlace& place) { m_place = place; }
    void prepare(const PaintContext&, const Stroke&, const Capsule&) override {}

    void colour(const PaintContext& context, Stroke& stroke, const ViewCache::Reach& texels) override {
        for (const auto& [channel, value] : stroke.ink().values) {
            const auto own = m_artwork.channels.find(channel);
            const bool hasOwn = own != m_artwork.channels.end();
            const auto texture = context.artwork.fetch(hasOwn ? own->second : m_artwork.main());
            stroke.coloursToDraw(texels.key.in(channel), texels.part).framebuffer.bind();
            const bool byColours = m_use == ArtworkUse::Colours;
            const Program& program =
                context.gpu.use("tools/lay_artwork.frag", {hasOwn && byColours ? "" : "LETS_THROUGH"})
                    .set("brushValue", value)
                    .set("shareOfAlphaAndLuma", byColours                         ? vec2(1, 0)
                                                : m_use == ArtworkUse::Brightness ? vec2(0, 1)
                                                                                  : vec2(1, -1));
            bindArtwork(program, *texture, m_place, m_artwork.oversampling);
            drawOver(context, program, texels);
        }
    }

private:
    Artwork m_artwork;
    ArtworkUse m_use;
    ArtworkPlace m_place;
};

class DecalFill : public AreaApplicator {
public:
    DecalFill(const Brush& settings, Artwork artwork, ArtworkUse use, std::function<ArtworkPlace()> place)
        : AreaApplicator(settings), m_source(std::move(artwork), use, {}), m_place(std::move(place)) {}

private:
    void lay(const PaintContext& context, Stroke& stroke, vec2) override {
        const ArtworkPlace place = m_place();
        stroke.clear();
        m_source.moveTo(place);
        for (const ViewCache::Reach& texels : texelsUnder(context, brush(), place.bounds()))
            m_source.colour(context, stroke, texels);
        cover(context, stroke, regionInView(brush(), place.bounds()));
    }

    ArtworkSource m_source;
    std::function<ArtworkPlace()> m_place;
};

} // namespace

std::shared_ptr<Applicator> fillApplicator(const Brush& brush, SurfaceRegion region) {
    return std::make_shared<RegionFill>(brush, std::move(region));
}

std::shared_ptr<Applicator> faceFillApplicator(const Brush& brush, std::shared_ptr<const FaceGroups> groups) {
    return std::make_shared<FaceFill>(brush, std::move(groups));
}

std::shared_ptr<Applicator> gradientApplicator(Brush brush, const GradientStyle& style) {
    brush.symmetry = {};
    return std::make_shared<GradientFill>(brush, style);
}

std::shared_ptr<Applicator> decalApplicator(const Brush& brush, Artwork artwork, ArtworkUse use,
                                            std::function<ArtworkPlace()> place) {
    return std::make_shared<DecalFill>(brush, std::move(artwork), use, std::move(place));
}

std::shared_ptr<Applicator> stencilApplicator(const Brush& brush, Artwork artwork, ArtworkUse use,
                                              const ArtworkPlace& place) {
    return brushApplicator(brush, std::make_shared<ArtworkSource>(std::move(artwork), use, place));
}

} // namespace spolvero
