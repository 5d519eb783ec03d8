// Averages squares of a backdrop, weighted by its alpha and leaving out the gutter.
#include "composite/backdrop.glsl"

uniform sampler2D surfaceCoverage;
uniform int factor;

out vec4 weighted;

void main() {
    weighted = vec4(0.0);
    for (int i = 0; i < factor * factor; ++i) {
        ivec2 texel = ivec2(gl_FragCoord.xy) * factor + ivec2(i % factor, i / factor);
        vec4 colour = backdropAt(texel);
        weighted += vec4(colour.rgb, 1.0) * colour.a * texelFetch(surfaceCoverage, texel, 0).x;
    }
}
