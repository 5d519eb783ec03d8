#include "composite/generated_pages.h"

#include "geometry/tangents.h"
#include "geometry/udim.h"
#include "patterns/pattern_shader.h"
#include "shapes/shape_field.h"

#include <algorithm>

namespace spolvero {
namespace {

using Owner = std::weak_ptr<const void>;

/// Weak, so that the pages of each passing step of a drag are known to be of no more use.
struct Origin {
    Owner recipe;
    Owner shape; ///< The recipe again where there is none.
    PageKey page;

    bool isGone() const { return recipe.expired() || shape.expired(); }
    bool operator<(const Origin& other) const {
        if (page != other.page)
            return page < other.page;
        if (recipe.owner_before(other.recipe) || other.recipe.owner_before(recipe))
            return recipe.owner_before(other.recipe);
        return shape.owner_before(other.shape);
    }
};

TileMask tilesWithSurface(const SurfaceSheet& sheet) {
    TileMask tiles = 0;
    for (int slot = 0; slot < tilesPerPage; ++slot)
        tiles |= sheet.tiles[slot].positions.empty() ? 0 : 1 << slot;
    return tiles;
}

} // namespace

struct GeneratedPages::State {
    Gpu& gpu;
    SceneSurface& surface;
    PatternShader patterns;
    PageCache<Origin, Target> pages{megabytes(256)};
    std::vector<PartSettings> parts; // whose sides the pages were made for
    size_t pagesMade = 0;
    Texture tangents; // made when first needed

    template <class Draw>
    std::shared_ptr<const Texture> page(const Origin& origin, Format format, const Draw& draw) {
        if (parts != surface.scene().parts) {
            parts = surface.scene().parts;
            pages.clear();
        }
        std::shared_ptr<Target> target = pages.find(origin);
        if (!target) {
            if (++pagesMade % SurfacePages::pagesPerBatch == 0)
                pages.eraseIf([](const Origin& each) { return each.isGone(); });
            Target made(ivec2(pageSide), format);
            draw(made.framebuffer);
            const size_t bytes = made.texture.byteCount();
            target = pages.insert(origin, std::move(made), bytes);
        }
        return {target, &target->texture};
    }

    /// Null when the page has none. Texels that share several points take the first.
    std::shared_ptr<const SurfaceSheet> pointsOf(const PageKey& key) {
        const PageKey onSurface = key.inBaseColour();
        const auto sheets = surface.pages().fetch({&onSurface, 1}).front();
        return sheets->empty() ? nullptr : std::shared_ptr<const SurfaceSheet>(sheets, &sheets->front());
    }

    const Texture& meshTangents() {
        if (!tangents) {
            const Mesh& mesh = surface.scene().model->mesh;
            const std::vector<vec4> corners = cornerTangents(mesh, cornerNormals(mesh));
            tangents = Texture::buffer(Format::Rgba32F, std::as_bytes(std::span(corners)));
        }
        return tangents;
    }

    void bindSurface(const Program& program, const Texture& points, const PageKey& key) {
        surface.mesh().bind(program);
        program.set("cornerLooks", surface.mesh().cornerLooks())
            .set("surfacePoints", points)
            .set("texelSize", 1.0F / vec2(surface.scene().sets[key.canvas.set].size));
    }

    void drawPattern(PatternUse use, const PageKey& key, const Framebuffer& to) {
        const TextureSet& set = surface.scene().sets[key.canvas.set];
        use.uvsWrap = !set.udim;
        const bool byUvs = use.mapping.kind == MappingKind::Uv;
        const auto points = byUvs ? nullptr : pointsOf(key);
        const Program* program = byUvs || points ? patterns.use(gpu, "patterns/pattern_page.frag", use) : nullptr;
        if (!program)
            return to.clear();
        if (points)
            bindSurface(*program, points->points, key);
        if (points && use.channel == Channel::Normal)
            program->set("cornerTangents", meshTangents());
        const vec2 inSquare = vec2(key.page() * pageSide) / vec2(set.size);
        program->set("pageCorner", vec2(squareOfUdim(key.canvas.udim)) + vec2(inSquare.x, 1 - inSquare.y))
            .set("texelSize", 1.0F / vec2(set.size));
        const TileMask tiles = points ? tilesWithSurface(*points) : allTiles;
        tiles == allTiles ? to.bind() : to.clear();
        gpu.draw(tiles);
    }

    void eraseBy(const Shape& shape, const MaskGenerator& generator, const PageKey& key, const Framebuffer& to) {
        const float softness = std::clamp(generator.softness, 0.0F, 1e4F);
        // With room for the filter of a hard edge.
        Transform reach = shape.boundTransform();
        reach.scale += shape.transform.safeScale() * softness;
        const Box3& onPage = surface.maps().bounds(key);
        const vec3 margin(glm::length(onPage.size()) / tileSide);
        const bool inReach = !onPage.empty() && reach.bounds().overlaps({onPage.low - margin, onPage.high + margin});
        const auto points = inReach ? pointsOf(key) : nullptr;
        const Program* program = points ? useField(gpu, "shapes/mask_page.frag", shape) : nullptr;
        if (!program)
            return generator.outside ? void() : to.clear();
        bindSurface(*program, points->points, key);
        program->set("softness", softness).set("outside", static_cast<float>(generator.outside));
        to.bind();
        const Blending blending(Blend::Erase);
        gpu.draw();
    }
};

std::optional<vec3> plainValueOf(const Fill& fill, Channel channel) {
    return PatternUse::of(fill, channel) ? std::nullopt : std::optional(fill.channels.at(channel).value);
}

GeneratedPages::GeneratedPages(Gpu& gpu, SceneSurface& surface) : m_state(new State{gpu, surface}) {}

GeneratedPages::~GeneratedPages() = default;

std::shared_ptr<const Texture> GeneratedPages::fill(const Contribution::Recipe& recipe, const PageKey& key) {
    return m_state->page({recipe.fill, recipe.fill, key}, Format::Rgba16, [&](const Framebuffer& to) {
        if (const std::optional<PatternUse> use = PatternUse::of(*recipe.fill, key.canvas.channel))
            m_state->drawPattern(*use, key, to);
        else
            to.clear(vec4(recipe.fill->channels.at(key.canvas.channel).value, 1));
    });
}

std::shared_ptr<const Texture> GeneratedPages::mask(const Contribution::Recipe& recipe, const PageKey& key) {
    const MaskGenerator& generator = *recipe.generator;
    const SharedShape shape = findShape(recipe.shapes, generator.shape);
    const Origin origin{recipe.generator, shape ? Owner(shape) : Owner(recipe.generator), key.inBaseColour()};
    return m_state->page(origin, Format::R16, [&](const Framebuffer& to) {
        if (const std::optional<PatternUse> use = PatternUse::of(generator))
            m_state->drawPattern(*use, key, to);
        else
            to.clear(vec4(1));
        if (shape)
            m_state->eraseBy(*shape, generator, key, to);
    });
}

void GeneratedPages::clear() {
    m_state->pages.clear();
    m_state->tangents = {};
}

} // namespace spolvero
