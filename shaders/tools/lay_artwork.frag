// The artwork's colours or, with LETS_THROUGH, the brush's value in the artwork's shape.
#include "common/colour.glsl"
#include "tools/artwork.glsl"

uniform vec3 brushValue;
uniform vec2 shareOfAlphaAndLuma;

out vec4 premultiplied;

void main() {
    InView texel = texelInView();
    premultiplied = artworkAt(texel);
    // Where UVs are mirrored, the texel's other place may have laid something.
    if (texel.strength == 0.0 || premultiplied.a == 0.0)
        discard;
#ifdef LETS_THROUGH
    premultiplied = vec4(brushValue, 1.0) * dot(shareOfAlphaAndLuma, vec2(premultiplied.a, luma(premultiplied.rgb)));
#endif
}
