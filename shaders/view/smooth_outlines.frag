// Antialiases the pixels whose alpha marks an outline, by blurring along it. Textures stay sharp.
#include "common/colour.glsl"

uniform sampler2D shaded;

out vec4 smoothed;

vec3 colourAt(vec2 offset) {
    return textureLod(shaded, (gl_FragCoord.xy + offset) / vec2(textureSize(shaded, 0)), 0.0).rgb;
}

void main() {
    vec4 centre = texelFetch(shaded, ivec2(gl_FragCoord.xy), 0);
    if (centre.a == 0.0)
        discard;
    float falling = luma(colourAt(vec2(0.5, 0.5))) - luma(colourAt(vec2(-0.5, -0.5)));
    float rising = luma(colourAt(vec2(0.5, -0.5))) - luma(colourAt(vec2(-0.5, 0.5)));
    vec2 along = vec2(rising - falling, falling + rising);
    along /= max(length(along), 1e-3);
    vec3 sum = colourAt(-1.6 * along) + colourAt(-0.55 * along) + colourAt(0.55 * along) + colourAt(1.6 * along);
    smoothed = vec4(sum / 4.0, 1.0);
}
