// Writes the number of each pixel's look as its depth.
#include "view/looks.glsl"

uniform sampler2D places;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 point;
    uint id = surfaceAt(pixel, point);
    uvec4 looks = looksOf(triangleOf(id));
#ifdef TILES
    uvec2 square = uvec2(clamp(floor(texelFetch(places, pixel, 0).xy), vec2(0.0), vec2(9.0, 99.0)));
    looks.x += looks.y * (square.x + 10u * square.y);
#endif
    gl_FragDepth = id == 0u ? 1.0 : depthOfLook(looks.x);
}
