// Weights only share the colour out between photos. Opacity is that of the photo that covers most.
#include "bake/coverage.glsl"
#include "common/page.glsl"

uniform sampler2D weightedSum;
uniform sampler2D coverage;

out vec4 premultiplied;

void main() {
    vec4 sum = texelFetch(weightedSum, texelInPage(), 0);
    float alpha = alphaOfCoverage(texelFetch(coverage, texelInPage(), 0).x);
    premultiplied = sum.a > 0.0 ? vec4(clamp(sum.rgb / sum.a, 0.0, 1.0), 1.0) * alpha : vec4(0.0);
}
