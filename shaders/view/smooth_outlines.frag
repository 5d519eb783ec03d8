// Antialiases the pixels that mark_outlines.frag has marked, by blurring along the outline. Textures stay sharp.
#include "common/colour.glsl"

uniform sampler2D shaded;

out vec4 smoothed;

vec3 colourAt(vec2 offset) {
    return textureLod(shaded, (gl_FragCoord.xy + offset) / vec2(textureSize(shaded, 0)), 0.0).rgb;
}

void main() {
    float falling = luma(colourAt(vec2(0.5, 0.5))) - luma(colourAt(vec2(-0.5, -0.5)));
    float rising = luma(colourAt(vec2(0.5, -0.5))) - luma(colourAt(vec2(-0.5, 0.5)));
    vec2 along = vec2(rising - falling, falling + rising);
    along /= max(length(along), 1e-3);
    vec3 sum = colourAt(-1.6 * along) + colourAt(-0.55 * along) + colourAt(0.55 * along) + colourAt(1.6 * along);
    smoothed = vec4(sum / 4.0, 1.0);
}
