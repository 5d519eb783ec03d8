#include "tools/in_view.glsl"
#include "tools/sampling.glsl"

uniform vec4 blurredArea; // the part of the patch that had all its surroundings to blur with

out vec4 premultiplied;

void main() {
    InView texel = texelInView();
    bool inArea = clamp(texel.pixel, blurredArea.xy, blurredArea.zw) == texel.pixel;
    if (texel.strength == 0.0 || !inArea || !liesOnSheet(texel.pixel))
        discard;
    premultiplied = patchPictureAt(texel.pixel);
}
