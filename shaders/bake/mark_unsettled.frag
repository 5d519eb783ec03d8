// Keeps the texels that no leading photo covers fully, on which the other photos must stand in.
#include "common/page.glsl"
#include "common/surface.glsl"

uniform sampler2D weightedSum;
uniform sampler2D coverage;
uniform float leadingWeight;

void main() {
    vec3 point;
    bool settled =
        texelFetch(coverage, texelInPage(), 0).x == 1.0 && texelFetch(weightedSum, texelInPage(), 0).a > leadingWeight;
    if (settled || surfaceAt(texelInPage(), point) == 0u)
        discard;
}
