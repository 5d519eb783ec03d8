#include "patterns/pattern_shader.h"

#include "bake/photo_texture.h"
#include "image/image_operations.h"

#include <algorithm>
#include <epoxy/gl.h>
#include <glm/mat2x2.hpp>

namespace spolvero {
namespace {

constexpr int allLevels = 15;
constexpr float farPeriod = 1024;

bool winds(MappingKind kind) {
    return kind == MappingKind::Cylindrical || kind == MappingKind::Spherical;
}

/// Noise fills space, so it needs no blending of sides, and has no pole and no wrap.
PatternMapping mappingOf(const PatternUse& use) {
    PatternMapping mapping = use.mapping;
    mapping.repeats = glm::clamp(mapping.repeats, 1e-3F, 1e5F);
    if (use.pattern.isNoise() && (winds(mapping.kind) || mapping.kind == MappingKind::Triplanar)) {
        mapping.repeats.x /= widthsAround(mapping.kind);
        mapping.kind = MappingKind::Solid;
    }
    // UVs are a plane, in which the square is the box.
    if (mapping.kind == MappingKind::Uv)
        mapping.transform = {.position = {0.5F, 0.5F, 0}, .scale = vec3(0.5F)};
    return mapping;
}

bool keepsOneCopy(const PatternMapping& mapping) {
    return mapping.kind == MappingKind::Uv && mapping.tiling == Tiling::Clip;
}

/// Repeats per unit of the mapping's coordinates.
glm::mat2 gridOf(const PatternMapping& mapping) {
    vec2 across(std::cos(mapping.turn), -std::sin(mapping.turn));
    vec2 step = across * mapping.repeats.x;
    if (winds(mapping.kind)) {
        // Once around must be a whole number of periods, or a line would show where it wraps.
        const float period = mapping.tiling == Tiling::Mirror ? 2 : 1;
        step = glm::round(across * std::max(mapping.repeats.x / period, 1.0F)) * period;
        across = glm::normalize(step);
    }
    return {step, vec2(-across.y, across.x) * mapping.repeats.y};
}

Defines definesOf(const PatternUse& use, const PatternMapping& mapping) {
    static constexpr std::array kinds{"UV", "", "TRIPLANAR", "CYLINDRICAL", "SPHERICAL", "SOLID"};
    static constexpr std::array sources{"",
                                        "CHECKER",
                                        "STRIPES",
                                        "BRICKS",
                                        "LINEAR_GRADIENT",
                                        "RADIAL_GRADIENT",
                                        "FRACTAL_NOISE",
                                        "CELLULAR_NOISE",
                                        "FUNCTION"};
    return {kinds.at(static_cast<size_t>(mapping.kind)), sources.at(static_cast<size_t>(use.pattern.source)),
            keepsOneCopy(mapping)              ? "ONE_COPY"
            : mapping.tiling == Tiling::Clip   ? "CLIP_TO_BOX"
            : mapping.tiling == Tiling::Mirror ? "MIRROR"
                                               : "",
            use.drives                       ? "DRIVEN"
            : use.channel == Channel::Normal ? "NORMALS"
                                             : "",
            isOneNumber(use.channel) ? "ONE_NUMBER" : ""};
}

void setTiling(const Texture& texture, const PatternMapping& mapping) {
    const GLint wrap = keepsOneCopy(mapping)              ? GL_CLAMP_TO_EDGE
                       : mapping.tiling == Tiling::Mirror ? GL_MIRRORED_REPEAT
                                                          : GL_REPEAT;
    const bool runsPoleToPole =
        mapping.kind == MappingKind::Spherical && mapping.repeats.y <= 1 && mapping.turn == 0 && mapping.offset.y == 0;
    texture.bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, runsPoleToPole ? GL_CLAMP_TO_EDGE : wrap);
}

void bindMapping(const Program& program, const PatternMapping& mapping, bool uvsWrap) {
    const glm::mat2 grid = gridOf(mapping);
    // It turns about the middle of what shows.
    const vec2 pivot = keepsOneCopy(mapping) ? 0.5F / mapping.repeats : vec2(0.5F);
    const vec2 offset =
        pivot * (winds(mapping.kind) ? vec2(glm::length(grid[0]), mapping.repeats.y) : mapping.repeats) - grid * pivot -
        mapping.offset;
    glm::mat3 patternFromMapped(grid);
    patternFromMapped[2][2] = mapping.repeats.x;
    const bool comesRound = uvsWrap && mapping.kind == MappingKind::Uv && mapping.turn == 0 &&
                            mapping.repeats == glm::round(mapping.repeats);
    program.set("localFromMesh", mapping.transform.localFromOuter())
        .set("turnedFromMesh", glm::transpose(mapping.transform.rotation()))
        .set("mappingPosition", mapping.transform.position)
        .set("patternFromMapped", patternFromMapped)
        .set("patternOffset", vec3(offset, 0))
        .set("triplanarBlend", std::clamp(mapping.blend, 0.0F, 1.0F))
        .set("noisePeriod", vec3(comesRound ? mapping.repeats : vec2(farPeriod), farPeriod));
}

void bindSource(const Program& program, const Pattern& pattern) {
    const auto share = [](float value) { return std::clamp(value, 0.0F, 1.0F); };
    program.set("stripeWidth", share(pattern.width))
        .set("brickJoint", share(pattern.joint))
        .set("edgeSoftness", share(pattern.softness))
        .set("noiseOctaves", std::clamp(pattern.octaves, 1, mostOctaves))
        .set("noiseRoughness", share(pattern.roughness))
        .set("noiseSeed", pattern.seed)
        .set("patternBalance", pattern.hasShades() ? std::clamp(pattern.balance, -1.0F, 1.0F) : 0)
        .set("patternGain", pattern.hasShades() ? std::exp2(6 * share(pattern.contrast)) : 1);
}

} // namespace

std::optional<PatternUse> PatternUse::of(const Fill& fill, Channel channel) {
    const FillChannel& filled = fill.channels.at(channel);
    if (filled.image)
        return PatternUse{fill.mapping, {filled.image}, channel};
    const auto driven = fill.patternValues.find(channel);
    if (driven == fill.patternValues.end() || fill.pattern.isBlank())
        return std::nullopt;
    return PatternUse{fill.mapping, fill.pattern, channel, std::array{filled.value, driven->second}};
}

std::optional<PatternUse> PatternUse::of(const MaskGenerator& generator) {
    if (generator.pattern.isBlank())
        return std::nullopt;
    const vec3 atZero(generator.patternInverted ? 1 : 0);
    return PatternUse{generator.mapping, generator.pattern, Channel::Opacity, std::array{atZero, 1.0F - atZero}};
}

const Program* PatternShader::use(Gpu& gpu, std::string_view fragmentFile, const PatternUse& use) {
    const PatternMapping mapping = mappingOf(use);
    const std::string code = use.pattern.source == PatternSource::Function ? userCode(use.pattern.function) : "";
    const Program* program = useWithUserCode(gpu, fragmentFile, definesOf(use, mapping) + Defines{code});
    if (!program)
        return nullptr;
    if (use.pattern.source == PatternSource::Image) {
        const std::shared_ptr<Texture> texture = textureOf(use.pattern.image);
        setTiling(*texture, mapping);
        program->set("patternImage", *texture);
    }
    if (use.drives)
        program->set("valueAtZero", use.drives->front()).set("valueAtOne", use.drives->back());
    bindMapping(*program, mapping, use.uvsWrap);
    bindSource(*program, use.pattern);
    return program;
}

std::shared_ptr<Texture> PatternShader::textureOf(const SharedImage& image) {
    if (auto cached = m_images.find(image))
        return cached;
    // So that any image fits the budget, and any driver.
    const ivec2 size = fitWithin(image->size(), image->type() == SampleType::Float ? 4096 : 8192);
    const PreparedPhoto prepared(size == image->size() ? image : std::make_shared<const Image>(resized(*image, size)));
    const Image& pixels = prepared.premultiplied();
    Texture texture = Texture::withLevels(size, formatOf(pixels.type()), allLevels);
    texture.upload({ivec2(0), size}, pixels.row(0));
    texture.generateMipmaps();
    return m_images.insert(image, std::move(texture), pixels.byteCount() * 4 / 3);
}

std::vector<CodeError> errorsInPatternFunction(std::string_view glsl) {
    return errorsInUserCode("patterns/pattern_page.frag", {"FUNCTION", userCode(glsl)});
}

} // namespace spolvero
