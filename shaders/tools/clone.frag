// What lies at an offset in the view; with HEALS, plus the difference in tone that the patch's picture holds.
#include "tools/in_view.glsl"
#include "tools/sampling.glsl"

uniform vec2 offset;

out vec4 premultiplied;

void main() {
    InView texel = texelInView();
    vec4 colour;
    bool found = texelsAt(texel.pixel + offset, colour);
    if (texel.strength == 0.0 || !found || !showsSheet(texel.pixel + offset))
        discard;
#ifdef HEALS
    colour = clamp(colour + patchPictureAt(texel.pixel), 0.0, 1.0);
#endif
    premultiplied = min(colour, colour.a);
}
