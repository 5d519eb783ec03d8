// How much of one light is blocked from each pixel's surface, in that light's channel.
#include "lighting/depths.glsl"
#include "view/buffers.glsl"

uniform vec4 channel;

out vec4 blocked;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 point;
    surfaceAt(pixel, point);
    // Lifted off the surface by as much as the filter reaches, so that no slope shades itself.
    Sight sight = sightOf(point + 3.0 * sightOf(point).pixelWidth * facingAt(pixel).normal);
    vec2 first = floor(sight.facePixel - 0.5);
    vec2 past = sight.facePixel - 0.5 - first;
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 side = vec2(i % 2, i / 2);
        vec2 low = mix(1.0 - past, vec2(1.0), side);
        vec2 high = mix(vec2(1.0), past, side);
        vec4 depths = depthsAround(first + 2.0 * side, sight.face);
        sum += dot(vec4(lessThan(depths, vec4(sight.inFace.z - sight.pixelWidth))),
                   vec4(low.x * high.y, high.x * high.y, high.x * low.y, low.x * low.y));
    }
    bool inFrame = sight.inFace.z > 0.0 && liesWithin(sight.facePixel, vec2(faceSize));
    blocked = inFrame ? channel * sum / 9.0 : vec4(0.0);
}
