// One step of the smudge brush: each texel takes on some of what lay as far behind it as the brush has moved.
#include "tools/in_view.glsl"
#include "tools/sampling.glsl"

uniform ivec2 pageEntries;
uniform vec4 stepEnds;
uniform vec2 fadingRadii;
uniform float strength;

out vec4 premultiplied;

void main() {
    InView texel = texelInView();
    vec2 behind = texel.pixel + stepEnds.xy - stepEnds.zw;
    float share = strength * (1.0 - smoothstep(fadingRadii.x, fadingRadii.y, distance(texel.pixel, stepEnds.zw)));
    vec4 dragged;
    bool found = texelsAt(behind, dragged);
    if (texel.strength == 0.0 || share == 0.0 || !found || !showsSheet(behind) || !liesOnSheet(texel.pixel))
        discard;
    premultiplied = mix(atlasTexel(pageEntries, texelInPage()), dragged, share);
}
