#pragma once

#include "document/fill.h"
#include "gpu/page_cache.h"
#include "gpu/user_code.h"

namespace spolvero {

/// What a fill's channel or a mask takes from a pattern.
struct PatternUse {
    PatternMapping mapping;
    Pattern pattern;
    Channel channel = Channel::BaseColour;
    /// The values at 0 and at 1. Without them the pattern is an image that holds the channel as it is.
    std::optional<std::array<vec3, 2>> drives;
    bool uvsWrap = false; ///< So noise must come round with them.

    /// Of a channel that the fill has. Nothing where it is the same everywhere.
    static std::optional<PatternUse> of(const Fill& fill, Channel channel);
    static std::optional<PatternUse> of(const MaskGenerator& generator);
};

/// Sets programs up for patterns/mapping.glsl, and keeps their images on the GPU.
class PatternShader {
public:
    /// Puts the program in use, with all of that file's uniforms set. Null when the user's function does not compile.
    const Program* use(Gpu& gpu, std::string_view fragmentFile, const PatternUse& use);

private:
    std::shared_ptr<Texture> textureOf(const SharedImage& image);

    PageCache<SharedImage, Texture> m_images{megabytes(1024)};
};

/// Needs a current OpenGL context.
std::vector<CodeError> errorsInPatternFunction(std::string_view glsl);

} // namespace spolvero
