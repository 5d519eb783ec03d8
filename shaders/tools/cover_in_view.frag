// Covers what a brush could reach. See strokeCoverage for the channels.
#include "tools/artwork.glsl"
#include "tools/gradient.glsl"

out vec4 gathered;

void main() {
    InView texel = texelInView();
    float share = texel.strength;
#if defined(IN_SHAPE)
    // The shape's edge fades over a pixel; on the texture it should over a texel.
    share *= clamp((artworkAt(texel).a - 0.5) / clamp(texel.size, 0.1, 0.98) + 0.5, 0.0, 1.0);
#elif defined(FADING)
    share *= 1.0 - gradientAt(texel.pixel);
#endif
    gathered = vec4(share, share, 0.0, 0.0);
}
