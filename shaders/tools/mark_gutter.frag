// Readies a page for the TexelAtlas.
#include "common/page.glsl"
#include "tools/gutter.glsl"

uniform sampler2D sourcePage;
uniform sampler2D surfaceCoverage;
uniform float greyWithoutAlpha;

out vec4 marked;

void main() {
    vec4 colour = texelFetch(sourcePage, texelInPage(), 0);
#ifdef ALPHA_AS_GREY
    colour = vec4(vec3(abs(colour.a - greyWithoutAlpha)), 1.0);
#endif
    marked = texelFetch(surfaceCoverage, texelInPage(), 0).x > 0.0 ? colour : gutterMark;
}
